// A cheat sheet. `data` comes from app/sheets/handout.py, and its rungs from app/sheets/layout.py.
#import "style.typ": *

#let roomy = data.format == "roomy"
#let half = data.format == "half"
#let (size, row-gap, word-columns, examples) = (
  half: (smallest, 4.6pt, 2, 2),
  page: (9pt, 5.2pt, 7, 3),
  two-pages: (9pt, 7pt, 8, 3),
  roomy: (10.5pt, 7pt, 5, 3),
).at(data.format)

#show: handout.with(title: data.subtitle, size: size, margin: (x: 12mm, y: 11mm))

#let small(body) = text(size: smallest, fill: muted, body)
#let with-article(word) = [#gendered(word.gender, word.article)~#word.noun]
#let step(number, name, advice) = block(above: 10pt, below: 6pt, {
  box(heading[#if data.groups != () [#number.] #name])
  h(0.6em)
  text(fill: muted, advice)
})

#let masthead = grid(
  columns: (auto, 1fr),
  column-gutter: 14pt,
  align: (left + horizon, right + horizon),
  inset: (bottom: 7pt),
  title(text(size: if half { 19pt } else { 24pt }, data.title)),
  [#text(size: size + 2pt, weight: "bold", data.subtitle) \ #small(data.accuracy)],
  grid.hline(stroke: 0.8pt + ink),
)

// Columns of equal length, in which each gender starts with its name.
#let word-list = {
  set text(size: if roomy { size } else { smallest })
  let lines = ()
  for group in data.groups {
    lines.push(gendered(group.gender, strong(upper(group.name.first()) + group.name.slice(1))))
    lines += group.words.map(((article, noun)) => [#gendered(group.gender, article)~#noun])
  }
  let length = calc.ceil(lines.len() / word-columns)
  let starts = ()
  let start = 0
  for group in data.groups {
    starts.push(start)
    start += group.words.len() + 1
  }
  // A name never ends a column.
  while length > 1 and starts.any(at => calc.rem(at + 1, length) == 0) { length += 1 }
  let columns = lines.chunks(length)
  set par(leading: if data.format == "two-pages" { 4.6pt } else { row-gap - 0.5pt })
  grid(
    columns: (auto, 1fr) * (columns.len() - 1) + (auto,) + (1fr,) * (word-columns - columns.len()),
    ..columns.map(column => column.join(linebreak())).intersperse([]),
  )
}

#let words(advice: none) = if data.groups != () {
  step(1, [Learn these words], {
    if data.compounds != none [
      A compound that ends in one has its gender:
      #data.compounds.slice(0, calc.min(examples - 1, data.compounds.len())).map(with-article).join[, ].
    ] else [They are common, and the cues would get them wrong.]
    advice
  })
}

#let label-width = if half { 82pt } else { 108pt }
#let answer-width = if roomy { 66pt } else { 48pt }
#let cue-grid(depth, ..cells) = grid(
  columns: (label-width - 14pt * depth, 1fr, 26pt, if half { 84pt } else { 10.5 * size }),
  column-gutter: (4pt, 2pt, 9pt),
  row-gutter: row-gap,
  align: (left, left, right, left),
  ..cells
)

#let cue-cells(line) = (
  if roomy { line.label } else { strong(line.label) },
  line.examples.slice(0, calc.min(examples, line.examples.len())).map(w => w.noun).join(", "),
  line.reliability,
  if line.exception == none { text(fill: muted)[–] } else { with-article(line.exception) },
)

#let rung(rung) = pad(left: 14pt * rung.depth, {
  let asks = rung.kind != "otherwise"
  grid(
    columns: (1fr, answer-width),
    align: (left + horizon, right + horizon),
    block(
      width: 100%,
      inset: (x: 6pt, y: if roomy { 8pt } else { row-gap * 0.72 }),
      fill: wash,
      stroke: (left: 2pt + colours.at(rung.gender, default: muted)),
      {
        if roomy { block(below: 8pt, text(size: 13pt, strong(rung.question))) }
        cue-grid(rung.depth, ..rung.lines.map(cue-cells).flatten())
      },
    ),
    if rung.kind == "questions" { small[yes ↓] } else {
      grid(
        columns: (1fr, auto),
        align: center + horizon,
        small(if roomy and asks [yes →] else [→]),
        badge(rung.gender, rung.article, size: if roomy { 13pt } else { 9.5pt }),
      )
    },
  )
  if roomy and asks and rung.kind != "questions" { block(above: 5pt, pad(left: 6pt, small[↓ no])) }
})

#let cues = {
  step(2, [Go down the cues], [The first one that fits decides.])
  pad(left: 6pt, right: answer-width + 6pt, small(cue-grid(0, [Cue], [Examples], [Right], [Commonest exception])))
  block(above: 4pt, stack(spacing: if roomy { 5pt } else { 2.5pt }, ..data.rungs.map(rung)))
}

#let credits = block(above: 7pt, {
  set par(leading: 3.5pt)
  small[“Right” is the share of the nouns that reach a cue. #data.credits]
})

#masthead
#if half and data.groups != () {
  block(above: 9pt, grid(columns: (136pt, 1fr), column-gutter: 12pt, words() + word-list, cues))
  credits
} else if half {
  cues + credits
} else if data.format == "two-pages" {
  words(advice: [ The list is on page 2.])
  cues
  v(1fr)
  credits
  pagebreak()
  heading[The words to learn]
  word-list
} else {
  words()
  word-list
  cues
  v(1fr)
  credits
}
#if half {
  place(top + left, dx: -12mm, dy: 50%, line(length: 100% + 24mm, stroke: (paint: muted, thickness: 0.4pt, dash: "dashed")))
}
