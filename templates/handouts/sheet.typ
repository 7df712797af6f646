// A cheat sheet. `data` comes from app/genus/sheets/handout.py, and its rungs from app/genus/sheets/layout.py.
#import "style.typ": *

#let word-count = data.groups.map(group => group.words.len()).sum(default: 0)
// By the most words, and the most things, that each format has room for.
#let format = if word-count > 120 { "two-pages" } else if data.things > 58 { "page" } else if data.of_a_study { "roomy" } else { "half" }
#let roomy = format == "roomy"
#let half = format == "half"
#let two-pages = format == "two-pages"
#let lines = data.rungs.map(rung => rung.lines).flatten()
// A short list of cues, as Serbian has, leaves room for larger type.
#let few-cues = lines.len() <= 12
#let side-by-side = half and not few-cues and data.groups != ()
#let examples = if side-by-side { 2 } else { 3 }
#let margin = (x: 12mm, y: 11mm)

// Type sizes and gaps: the roomiest, which are squeezed towards the tightest until the page fits.
#let roomiest = (
  half: (size: if few-cues { 9.5pt } else { smallest }, gap: 5.5pt, word-size: if side-by-side { smallest } else { 9pt }, word-gap: 5pt),
  page: if few-cues { (size: 10.5pt, gap: 8pt, word-size: 10.5pt, word-gap: 7pt) } else { (size: 9.5pt, gap: 6pt, word-size: 9.5pt, word-gap: 5.5pt) },
  two-pages: (size: if few-cues { 11pt } else { 10pt }, gap: 8pt, word-size: 10.5pt, word-gap: 7pt),
  roomy: (size: 11.5pt, gap: 8pt, word-size: 12pt, word-gap: 8pt),
).at(format)
#let tightest = (size: smallest, gap: 3.4pt, word-size: smallest, word-gap: 3.4pt)
#let squeezes = (0, 0.2, 0.4, 0.6, 0.8, 1).map(by => {
  roomiest.pairs().map(((key, most)) => (key, most - by * (most - tightest.at(key)))).to-dict()
})
#let fitted(room, content) = {
  for s in squeezes {
    let body = content(s)
    if measure(body, width: room.width).height <= room.height { return (body, true) }
  }
  (content(tightest), false)
}

#show: handout.with(title: data.subtitle, margin: margin)

#let small(body) = text(size: smallest, fill: muted, body)
#let foreign(body) = if data.leftward { box(text(dir: rtl, body)) } else { body }
#let after-article(gender, article, noun) = foreign(if article == "" { gendered(gender, noun) } else [#gendered(gender, article)#if not article.ends-with("’") [~]#noun])
#let with-gender(word) = {
  after-article(word.gender, word.article, word.noun)
  if word.article == "" [ #gendered(word.gender, data.labels.at(word.gender))]
}
#let step(s, number, name, advice) = block(above: 2 * s.gap + 2pt, below: s.gap + 2pt, {
  box(heading(text(size: s.size + 2.5pt)[#if data.groups != () [#number.] #name]))
  if side-by-side { linebreak() } else { h(0.6em) }
  text(fill: muted, advice)
})

#let accuracy = {
  "Right "
  if data.weighted {
    "in " + data.scores.usage + " of everyday use"
    if "written" in data.scores { ", " + data.scores.written + " of written text," }
    " and "
  }
  "for " + data.scores.type + " of " + data.nouns + " nouns"
  if data.by_cues_alone { " by the cues alone" }
}

#let masthead(s) = grid(
  columns: (auto, 1fr),
  column-gutter: 14pt,
  align: (left + horizon, right + horizon),
  inset: (bottom: 7pt),
  title(text(size: if half { 19pt } else { 23pt }, data.title)),
  [#text(size: s.size + 2pt, weight: "bold", data.subtitle) \ #small(accuracy)],
  grid.hline(stroke: 0.8pt + ink),
)

// The lines of the word list, in which each gender starts with its name, and where those names are.
#let (word-lines, names) = {
  let (lines, names) = ((), ())
  for group in data.groups {
    names.push(lines.len())
    lines.push(gendered(group.gender, strong(upper(group.name.first()) + group.name.clusters().slice(1).join())))
    lines += group.words.map(((article, noun, mark)) => after-article(group.gender, article, noun + mark))
  }
  (lines, names)
}
#let in-columns(items, count) = {
  let length = calc.max(2, calc.ceil(items.len() / count))
  let (columns, start) = ((), 0)
  while start < items.len() {
    let end = calc.min(start + length, items.len())
    // A name never ends a column.
    if end - 1 in names { end += 1 }
    columns.push(items.slice(start, end))
    start = end
  }
  columns
}
// Each line is measured once and scaled: laying out every choice of columns takes a second.
#let line-widths() = word-lines.map(each => measure(text(size: 10pt, each)).width)
#let column-count(widths, s, width) = {
  let needed(count) = in-columns(widths, count).map(column => calc.max(..column) * (s.word-size / 10pt) + 7pt).sum() - 7pt
  let most = if side-by-side { 3 } else if roomy { 5 } else if word-count > 250 { 9 } else { 7 }
  (..range(most, 1, step: -1).filter(count => needed(count) <= width), 1).first()
}

// As many columns of equal length as fit.
#let word-list(s) = if data.groups != () {
  layout(room => {
    let count = column-count(line-widths(), s, room.width)
    let columns = in-columns(word-lines, count).map(column => column.join(linebreak()))
    set text(size: s.word-size)
    set par(leading: s.word-gap)
    grid(
      columns: (auto, 1fr) * (columns.len() - 1) + (auto,) + (1fr,) * (count - columns.len()),
      align: if data.leftward { right } else { left },
      ..columns.intersperse([]),
    )
  })
}

#let words(s) = if data.groups != () {
  step(s, 1, [Learn these words], {
    if data.compounds != () [
      A compound that ends in one has its gender:
      #data.compounds.slice(0, calc.min(examples - 1, data.compounds.len())).map(with-gender).join[, ].
    ] else if data.weighted [They are common, and the cues would get them wrong.] else [The cues would get them wrong.]
    if two-pages [ The list is on page 2.]
  })
}

#let cues(s) = context {
  let widest(cells) = calc.max(..cells.map(cell => measure(cell).width))
  let answer(gender) = badge(gender, data.labels.at(gender), size: if roomy { 13pt } else { s.size })
  let answer-width = widest(data.labels.keys().map(answer)) + if roomy { 36pt } else { 18pt }
  let exception(line) = if line.exception == none { text(fill: muted)[–] } else { with-gender(line.exception) }
  let exception-head = if data.weighted [Commonest exception] else [An exception]
  let label-width = widest(lines.map(line => strong(line.label))) + 14pt * calc.max(..data.rungs.map(rung => rung.depth))
  let exception-width = widest(lines.map(exception) + (small(exception-head),))
  let cue-grid(depth, ..cells) = grid(
    columns: (label-width - 14pt * depth, 1fr, 2.9 * s.size, exception-width),
    column-gutter: (if side-by-side { 6pt } else { 14pt }, 2pt, 9pt),
    row-gutter: s.gap,
    align: (left, left, right, left),
    ..cells
  )
  // As many examples as fit on the line.
  let shown(line) = layout(room => {
    let first(count) = line.examples.slice(0, count).map(word => foreign(word.noun)).join(", ")
    let count = calc.min(examples, line.examples.len())
    while count > 1 and measure(first(count)).width > room.width { count -= 1 }
    first(count)
  })
  let cells(line) = (if roomy { line.label } else { strong(line.label) }, shown(line), line.reliability, exception(line))
  let rung(rung) = pad(left: 14pt * rung.depth, {
    let asks = rung.kind != "otherwise"
    grid(
      columns: (1fr, answer-width),
      align: (left + horizon, right + horizon),
      block(
        width: 100%,
        inset: (x: 6pt, y: if roomy { 1.25 * s.gap } else { 0.72 * s.gap }),
        fill: wash,
        stroke: (left: 2pt + colour-of(rung.gender)),
        {
          if roomy { block(below: 10pt, text(size: 14pt, strong(rung.question))) }
          cue-grid(rung.depth, ..rung.lines.map(cells).flatten())
        },
      ),
      if rung.kind == "questions" { small[yes ↓] } else {
        grid(
          columns: (1fr, auto),
          align: center + horizon,
          small(if roomy and asks [yes →] else [→]),
          answer(rung.gender),
        )
      },
    )
    if roomy and asks and rung.kind != "questions" { block(above: 5pt, pad(left: 6pt, small[↓ no])) }
  })
  step(s, 2, [Go down the cues], [The first one that fits decides.])
  pad(left: 6pt, right: answer-width + 6pt, small(cue-grid(0, [Cue], [Examples], [Right], exception-head)))
  block(above: 4pt, stack(spacing: if roomy { 5pt } else { 2.5pt }, ..data.rungs.map(rung)))
}

#let under(licence) = {
  data.sources.filter(source => source.last() == licence).map(array.first).join(", ")
  if licence != "" { " (" + licence + ")" }
}
#let made-with = {
  "Made with Genus; scores by cross-validation."
  if data.after != none { " After " + data.after + "." }
  if data.sources != () { " Data: " + data.sources.map(array.last).dedup().map(under).join("; ") + "." }
}

#let credits = block(above: 7pt, {
  set par(leading: 3pt)
  let notes = (if two-pages { "" } else { data.footnote }, "“Right” counts the nouns that get as far as that cue.", data.by_letters, made-with)
  small(notes.filter(note => note != "").join(" "))
})

#let front(s) = {
  set text(size: s.size)
  masthead(s)
  if side-by-side {
    block(above: 9pt, grid(columns: (146pt, 1fr), column-gutter: 12pt, words(s) + word-list(s), cues(s)))
  } else {
    words(s)
    if not two-pages { word-list(s) }
    cues(s)
  }
  credits
}

#let back(s) = {
  block(below: 10pt, heading[The words to learn])
  word-list(s)
  if data.footnote != "" { block(above: 10pt, small(data.footnote)) }
}

#context {
  // Room is left for a note on what the fonts lack.
  let foot = if sys.inputs.note == "" { 0pt } else { 16pt }
  let room = (width: page.width - 2 * margin.x, height: page.height - 2 * margin.y - foot)
  let (body, fits) = if half { fitted((..room, height: page.height / 2 - 1.4 * margin.y), front) } else { (none, false) }
  if fits {
    place(top + left, dx: -margin.x, dy: 50%, line(length: page.width, stroke: (paint: muted, thickness: 0.4pt, dash: "dashed")))
    body
  } else { fitted(room, front).first() }
  if two-pages {
    pagebreak()
    let widths = line-widths()
    let rows(s) = calc.ceil(word-lines.len() / column-count(widths, s, room.width)) + 1
    // A line is as high as style.typ's top edge; the heading and the footnote take 45 points.
    back((..squeezes.filter(s => rows(s) * (0.658 * s.word-size + s.word-gap) <= room.height - 45pt), tightest).first())
  }
}
