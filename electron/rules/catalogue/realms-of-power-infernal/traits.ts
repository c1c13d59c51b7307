// Names and figures from Realms of Power: The Infernal (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { does } from '../core/mechanics/does'
import { TRAITS } from '../core/traits'
import { faerieTraits } from '../realms-of-power-faerie/traits'
import { reprinted } from '../rows'
import { type Mechanics, traitEntries, type TraitEntry } from '../trait-entry'

const beastly = (might: number): Mechanics & Pick<TraitEntry, 'animalsOnly'> => ({
  animalsOnly: true,
  limits: { times: Infinity, needs: ['Corrupted Beast'] },
  ...does({ total: 'might', add: might }),
})

// prettier-ignore
export const infernalTraits = (): Chapters<TraitEntry> => ({
  'Chapter 8: Corrupted Beasts': [
    ...traitEntries('virtue', [
      ['Greater Infernal Power', 'major', 'Supernatural', 'A corrupted beast gains 5 Might, and a power that must penetrate.', beastly(5)],
      ['Lesser Infernal Power', 'minor', 'Supernatural', 'A corrupted beast gains 2 Might, and a power that need not penetrate.', beastly(2)],
    ]),
    ...traitEntries('flaw', [
      ['Corrupted Beast', 'minor', 'Supernatural', 'An animal twisted by Hell, with Infernal Might 5 and Presence −6.', { animalsOnly: true, limits: { kinds: ['creature'] }, brings: { realm: 'Infernal', traits: ['Tainted with Evil'] }, ...does({ total: 'might', add: 5 }, { total: 'startingCharacteristic', max: -6, when: { all: ['pre'] } }) }],
      ['Horrifying Appearance', 'major', 'Supernatural', 'A corrupted beast too misshapen to pass for its kind.', { animalsOnly: true, limits: { needs: ['Corrupted Beast'] } }],
      ['Demonic Weakness', 'minor', 'Supernatural', 'A corrupted beast shares one of the frailties of demons.', { animalsOnly: true, limits: { needs: ['Corrupted Beast'] } }],
    ]),
    ...reprinted(TRAITS, ['Ferocity']),
  ],
  'Chapter 9: Infernal Characters': [
    ...traitEntries('virtue', [
      ['Ablating', 'major', 'Supernatural', 'The Goetic Art that strips a spirit of its strength.', { opens: ['Ablating'] }],
      ['Binding', 'major', 'Supernatural', 'The Goetic Art that fastens a spirit into a person or thing.', { opens: ['Binding'] }],
      ['Commanding', 'major', 'Supernatural', 'The Goetic Art that forces a spirit to obey.', { opens: ['Commanding'] }],
      ['Summoning', 'major', 'Supernatural', 'The Goetic Art that calls a spirit up.', { opens: ['Summoning'] }],
      ['Chthonic Magic', 'major', 'Hermetic', 'Dark lore for sinister work; a deliberate sin serves as a Magical Focus.', { grants: 'Chthonic Magic', brings: { realm: 'Infernal' }, rule: 'Infernal auras help; may stand in for Magic Theory, raises the limit on infernal vis, and a sin adds the lowest Art again' }],
      ['Consumption', 'major', 'Supernatural', 'The Unholy Power that feeds one thing on another.', { grants: 'Consumption' }],
      ['Corruption', 'major', 'Supernatural', 'Passing on learning that taints the pupil.', { grants: 'Corruption' }],
      ['Debauchery', 'major', 'Supernatural', 'The Unholy Method of excess.', { grants: 'Debauchery' }],
      ['Diablerie', 'major', 'Supernatural', 'The Unholy Power over demons and their gifts.', { grants: 'Diablerie' }],
      ['Effusion', 'major', 'Supernatural', 'The Unholy Power over matter and the elements.', { grants: 'Effusion' }],
      ['Incantation', 'major', 'Supernatural', 'The Unholy Method of calling on damned names.', { grants: 'Incantation' }],
      ['Malediction', 'major', 'Supernatural', 'The Unholy Power that curses.', { grants: 'Malediction' }],
      ['Phantasm', 'major', 'Supernatural', 'The Unholy Power of false seemings.', { grants: 'Phantasm' }],
      ['Psychomachia', 'major', 'Supernatural', 'The Unholy Power that stirs sinful passions.', { grants: 'Psychomachia' }],
      ['Diabolist', 'free', 'Mythic Companion', 'Has sold her soul, and works the maleficia.'],
      ['Summoner', 'free', 'Mythic Companion', 'Was apprenticed to a sorcerer of the Goetic Arts.'],
      ['Hermetic Sorcery', 'major', 'Hermetic', 'Goetic study gives half its xp to Rego, and a realm’s Lore to Vim.', { tainted: true, alsoTeaches: [{ from: ['Ablating', 'Binding', 'Commanding', 'Summoning'], to: ['Rego'] }, { from: ['Dominion Lore', 'Faerie Lore', 'Infernal Lore', 'Magic Lore'], to: ['Vim'] }] }],
      ['Infernal Blessing', 'major or minor', 'Supernatural', 'Hell’s favours, in 60 levels of effects, or 120 if Major.', { tainted: true, limits: { times: Infinity }, ...does({ total: 'startingWarping', add: 3 }) }],
    ]),
    ...traitEntries('flaw', [
      ['No Tradition', 'minor', 'General', 'A lone infernalist, with no favoured Abilities.'],
    ]),
    ...reprinted(faerieTraits(), ['Ceremony']),
    ...reprinted(TRAITS, [
      'Amorphous', 'Aptitude for (Sin)', 'Command Animals', 'Convoluted Mind', 'Demonic Blood', 'Demonic Might',
      'Demonic Powers', 'Enticer of Multitudes', 'Gender Shift', 'Hex', 'Immune to Disease', 'Infernal Heirloom',
      'Mentored by Demons', 'Sense Passions', 'Tainted Treasure', 'Corrupted Abilities', 'Corrupted Arts',
      'Corrupted Spells', 'Demonic Familiar', 'Depraved', 'Evil Destiny', 'False Power', 'Impious Friend',
      'Manufactured Ignorance', 'Repellent', 'Tainted Offspring', 'Tragic Life', 'Vengeful Powers', 'Witch Marks',
      'Devil Child',
    ]),
  ],
})
