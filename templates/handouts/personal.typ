// The nouns that one learner misses, gender by gender.
#import "style.typ": *

#show: handout.with(
  title: data.title,
  size: 10.5pt,
  margin: 16mm,
  footer: context text(size: smallest, fill: muted)[Genus #h(1fr) #counter(page).display()],
)
#let aside(body) = text(size: 9pt, fill: muted, body)

#title()
#aside[Cover the left column to test yourself. An exception breaks a rule of the cheat sheet.]

#for group in data.groups {
  let gender = genders.at(group.gender)
  block(above: 14pt, sticky: true, badge(group.gender, gender.name))
  table(
    columns: (5fr, 4fr, 5fr, 3fr),
    stroke: (_, _) => (bottom: hairline),
    inset: (x: 3pt, y: 4.5pt),
    table.header(..("Noun", "Plural", "Meaning", "Rule").map(aside)),
    ..group.nouns.map(noun => (
      strong(gendered(group.gender, noun.headword)),
      [#noun.plural],
      emph(noun.meaning),
      if noun.follows { aside(noun.rule) } else { text(size: 9pt, weight: "bold", noun.rule) },
    )).flatten(),
  )
}
