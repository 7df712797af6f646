// A cheat sheet. `data` comes from app/sheets/handout.py, and its rungs from app/sheets/layout.py.
#import "style.typ": *

#let roomy = data.format == "roomy"
#let half = data.format == "half"
// A short list of cues, as Serbian has, leaves room for larger type.
#let few-cues = data.rungs.map(rung => rung.lines.len()).sum() <= 12
#let side-by-side = half and not few-cues and data.groups != ()
#let (size, row-gap) = (
  half: (if few-cues { 9pt } else { smallest }, 5pt),
  page: if few-cues { (10.5pt, 8pt) } else { (9.5pt, 5.4pt) },
  two-pages: if few-cues { (11pt, 10pt) } else { (10pt, 7pt) },
  roomy: (11.5pt, 8pt),
).at(data.format)
#let word-count = data.groups.map(group => group.words.len()).sum(default: 0)
#let (word-size, word-gap, word-columns) = (
  half: if side-by-side { (smallest, 5pt, 2) } else { (9pt, 4.5pt, 7) },
  page: if few-cues { (10.5pt, 7pt, 6) } else { (9pt, 5pt, 7) },
  two-pages: if word-count <= 250 { (10.5pt, 7pt, 5) } else { (smallest, 5.4pt, 8) },
  roomy: (12pt, 8pt, 5),
).at(data.format)
#let examples = if side-by-side { 2 } else { 3 }

#show: handout.with(title: data.subtitle, size: size, margin: (x: 12mm, y: 11mm))

#let small(body) = text(size: smallest, fill: muted, body)
#let with-article(word) = [#gendered(word.gender, word.article)~#word.noun]
#let step(number, name, advice) = block(above: if half { 10pt } else { 1.6 * size }, below: 0.8 * size, {
  box(heading(text(size: size + 2.5pt)[#if data.groups != () [#number.] #name]))
  if side-by-side { linebreak() } else { h(0.6em) }
  text(fill: muted, advice)
})

#let masthead = grid(
  columns: (auto, 1fr),
  column-gutter: 14pt,
  align: (left + horizon, right + horizon),
  inset: (bottom: 7pt),
  title(text(size: if half { 19pt } else { 23pt }, data.title)),
  [#text(size: size + 2pt, weight: "bold", data.subtitle) \ #small(data.accuracy)],
  grid.hline(stroke: 0.8pt + ink),
)

// Columns of equal length, in which each gender starts with its name.
#let word-list = if data.groups != () {
  set text(size: word-size)
  let lines = ()
  for group in data.groups {
    lines.push(gendered(group.gender, strong(upper(group.name.first()) + group.name.slice(1))))
    lines += group.words.map(((article, noun, mark)) => [#gendered(group.gender, article)~#noun#mark])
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
  set par(leading: word-gap)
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

#let label-width = if side-by-side { 92pt } else if roomy { 8 * size } else { 11.5 * size }
#let answer-width = if roomy { 72pt } else { 48pt }
#let cue-grid(depth, ..cells) = grid(
  columns: (label-width - 14pt * depth, 1fr, 2.9 * size, 10.2 * size),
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
      inset: (x: 6pt, y: if roomy { 10pt } else { row-gap * 0.72 }),
      fill: wash,
      stroke: (left: 2pt + colour-of(rung.gender)),
      {
        if roomy { block(below: 10pt, text(size: 14pt, strong(rung.question))) }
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
  let note = if data.format != "two-pages" and data.footnote != "" { data.footnote + " " }
  small[#note“Right” counts the nouns that get as far as that cue. #data.credits]
})

#masthead
#if side-by-side {
  block(above: 9pt, grid(columns: (136pt, 1fr), column-gutter: 12pt, words() + word-list, cues))
  credits
} else if half {
  words() + word-list + cues + credits
} else if data.format == "two-pages" {
  words(advice: [ The list is on page 2.])
  cues
  v(1fr)
  credits
  pagebreak()
  block(below: 10pt, heading[The words to learn])
  word-list
  block(above: 10pt, small(data.footnote))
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
