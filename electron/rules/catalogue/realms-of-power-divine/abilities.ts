// Names and figures from Realms of Power: The Divine (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { AbilityItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { faerieAbilities } from '../realms-of-power-faerie/abilities'
import { abilityItems, reprinted } from '../rows'

// prettier-ignore
export const divineAbilities = (): Chapters<AbilityItem> => ({
  'Chapter 3: Blessed by God': [
    ...abilityItems([
      ['Adjuration', 'supernatural', false, 'angels, demons, ghosts, faeries, one effect', 'The Holy Power that commands supernatural beings.'],
      ['Blessing', 'supernatural', false, 'one effect, one kind of target, one circumstance', 'The Holy Power that shields and heartens.'],
      ['Cursing', 'supernatural', false, 'one effect, one kind of sin, one kind of target', 'The Holy Power that smites the wicked, or a folk witch’s curses.'],
      ['Holy Magic', 'supernatural', false, 'inventing spells, enchanting items, one Power or Art', 'Hermetic magic made over to God, in place of Magic Theory.'],
      ['Intervention', 'supernatural', false, 'one effect, one image, one circumstance', 'The Holy Power of signs and apparitions.'],
      ['Invocation', 'supernatural', false, 'holy names, in writing, one kind of target', 'The Holy Method of calling on sacred names.'],
      ['Meditation', 'supernatural', false, 'one kind of meditation, one performance, one person', 'The Holy Method of contemplation.'],
      ['Purity', 'supernatural', false, 'one person, one deprivation, over long periods', 'The Holy Method of fasting and self-denial.'],
      ['Transcendence', 'supernatural', false, 'one effect, one circumstance, one part of the body', 'The Holy Power that frees the body from its limits.'],
      ['Understanding', 'supernatural', false, 'one person, one circumstance, one kind of information', 'The Holy Power that glimpses God’s design.'],
      ['Wonders', 'supernatural', false, 'one effect, one material, one circumstance', 'The Holy Power that brings forth things, creatures and weather.'],
    ]),
    ...reprinted(faerieAbilities(), ['Ceremony']),
  ],
  'Chapter 4: Mythic Christianity': abilityItems([
    ['Ars Notoria', 'supernatural', false, 'one season, one ring', 'Solomon’s prayers, by which learning is granted from above.'],
    ['Holy Music', 'supernatural', false, 'one effect, before an audience, one person', 'The Holy Method of sacred song.'],
  ]),
  'Chapter 6: Mythic Judaism': abilityItems([
    ['Craft Amulets', 'supernatural', false, 'one Method or Power, one shape or material', 'Making inscribed Jewish charms that hold a holy effect.'],
    ['Dream Interpretation', 'supernatural', false, 'one Holy Power, own dreams, others’ dreams', 'Reading prophetic dreams; serves as the Method of Meditation.'],
    ['Gematria', 'supernatural', false, 'Shinnui Shem, one text, one Holy Power', 'Finding meaning in the numbers of scripture; serves as Meditation.'],
    ['Kabbalah', 'supernatural', false, 'golems, one Holy Power', 'Jewish mysticism, which can raise a golem; serves as Invocation.'],
    ['Merkavah', 'supernatural', false, 'one realm, one Holy Power', 'Rites that cleanse the soul for ascent; serves as Purity.'],
  ]),
})
