// What every handout shares. Only Typst's own fonts are available.

#let data = json(bytes(sys.inputs.data))

#let ink = rgb("1c1f26")
#let muted = rgb("565c68")
#let hairline = 0.4pt + rgb("b9bdc6")
#let wash = rgb("f3f2ee")
#let colours = (m: rgb("1d55b4"), f: rgb("b81f58"), n: rgb("17703c"))
#let smallest = 8.5pt

// Three shapes, so that the genders differ in greyscale too.
#let badge(gender, article, size: 11pt) = {
  let colour = colours.at(gender)
  box(
    width: 2.7 * size,
    height: 1.35 * size,
    radius: (m: 0pt, f: size, n: 3pt).at(gender),
    fill: if gender == "n" { white } else { colour },
    stroke: 1.1pt + colour,
    align(center + horizon, text(
      size: size,
      weight: "bold",
      fill: if gender == "n" { colour } else { white },
      top-edge: 0.6em,
      article,
    )),
  )
}

#let gendered(gender, body) = text(fill: colours.at(gender), body)

#let handout(title: "", footer: none, size: 10pt, margin: 13mm, body) = {
  set document(title: title, author: "Genus", date: none)
  set page(paper: sys.inputs.paper, margin: margin, footer: footer)
  set text(font: "Libertinus Serif", size: size, fill: ink, hyphenate: false, ligatures: false)
  set par(leading: 0.5em, spacing: 0.7em)
  show std.title: set text(size: 19pt, weight: "bold")
  show heading: set text(size: 11.5pt, weight: "bold")
  show heading: set block(above: 9pt, below: 5pt)
  body
}
