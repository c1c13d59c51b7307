import type { ActivityRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { characterIn, isAlive, kindOf, nameOf } from '#rules/engine/state'
import type { Topic } from '#rules/engine/topic'
import { isApprentice } from '#rules/game/characters/scores'
import { teachSpells as spellLesson } from '#rules/game/laboratory/teach-spells'
import type { ActivityOf } from '#shared/activities'
import type { Trait } from '#shared/character'
import { formatSeason } from '#shared/season'
import type { Option } from '#shared/views/finding'
import { alphabetical } from '#shared/words'
import { describeLater, laterTrait, matures } from './childhood'
import { openArts } from './opening'
import { apprenticed, apprenticeFails, gauntlet } from './passage'
import { apprenticeshipOf, gauntletDue, noteSeason } from './record'
import { seekApprentice } from './search'
import { hermeticTraits, teachVirtue } from './virtues'
import { concerns, houseVirtue, untaught } from './year'

/** The laboratory's rule, which also counts as the season of teaching that a master owes. */
const teachSpells: ActivityRule<ActivityOf<'teachSpells'>> = {
  ...spellLesson,
  resolve(input, context, out) {
    spellLesson.resolve(input, context, out)
    for (const id of input.pupils)
      noteSeason(context, out, characterIn(context.state, input.who), characterIn(context.state, id), true)
  },
}

const options = (traits: readonly { name: string }[]): Option[] =>
  [...new Set(traits.map(({ name }) => name))].sort(alphabetical).map((value) => ({ value, label: value }))

const inTheSaga =
  (kind: Trait['kind']) =>
  (world: World): Option[] =>
    options([...world.state.characters.values()].flatMap((who) => hermeticTraits(world, who, kind)))

export const apprentices = {
  activities: { seekApprentice, openArts, teachVirtue, teachSpells },
  events: { apprenticed, apprenticeFails, gauntlet, laterTrait, matures, houseVirtue, untaught },
  blocks: ({ state, rules, opens }, who) => {
    const { began, ended, sigil, childName } = apprenticeshipOf(who)
    const known = who.apprenticeship.size > 0
    const rows = [
      known && who.facts.master && [ended ? 'Parens' : 'Master', nameOf(state, who.facts.master)],
      known && ['Arts opened', formatSeason(began, opens)],
      known && isApprentice(who) && ['Gauntlet due', formatSeason(gauntletDue(rules, who), opens)],
      ended && [ended.how === 'passed' ? 'Gauntlet' : 'Ended', formatSeason(ended.season, opens)],
      childName && ['Called as a child', childName],
      sigil && ['Sigil', sigil],
      ...[...who.laterTraits.values()].map((change) => [`At ${change.age}`, describeLater(change)]),
    ]
    return [
      { title: known ? 'Apprenticeship' : 'Growing up', rows: rows.filter((row) => Array.isArray(row)) },
    ]
  },
  notices: (world) =>
    [...world.state.characters.values()]
      .filter(isApprentice)
      .flatMap((who) => concerns(world, who).map((text) => ({ text, to: `/apprentices/${who.id}` }))),
  lists: {
    masters: ({ state }) =>
      [...state.characters.values()]
        .filter((who) => kindOf(who) === 'magus' && isAlive(who))
        .map(({ id, name, facts }) => ({ value: id, label: name, detail: facts.house })),
    hermeticVirtues: inTheSaga('virtue'),
    hermeticFlaws: inTheSaga('flaw'),
    youngTraits: ({ rules }) => options(rules.catalogue.items('traits')),
  },
} satisfies Topic
