// Names and figures from Hedge Magic (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { does } from '../core/mechanics/does'
import { TRAITS } from '../core/traits'
import { societatesTraits } from '../houses-of-hermes-societates/traits'
import { divineTraits } from '../realms-of-power-divine/traits'
import { reprinted } from '../rows'
import { type Mechanics, traitEntries, type TraitEntry } from '../trait-entry'

const ELEMENTS = ['Elementalist Air', 'Elementalist Earth', 'Elementalist Fire', 'Elementalist Water']
const OPPOSITES = { Aquam: 'Ignem', Ignem: 'Aquam', Auram: 'Terram', Terram: 'Auram' }
const THRICE: Mechanics = { limits: { times: 3, timesAlike: 1 } }
const TRAINED: Mechanics = { xp: 50, limits: { times: Infinity } }

/** The builder has no years of hedge training: they are part of later life. */
const UNTRAINED = does({ total: 'laterLifeSum', add: -50, notBelow: 0 })

const elemental = (...from: string[]): Mechanics => ({ alsoTeaches: [{ from, to: ELEMENTS, xp: 1 }] })

/** A hedge wizard has another Social Status besides. */
const tradition = (...theory: string[]): Mechanics => ({
  opens: ['Finesse', 'Magic Lore', 'Penetration', ...theory],
  limits: { alongside: 'any' },
})

/** A magus loses the opposite Form's bonus from his resistance. */
const VULNERABLE: Mechanics = {
  limits: { times: 4, timesAlike: 1 },
  modifiers: Object.entries(OPPOSITES).map(([subject, opposite]) => ({
    total: 'formResistance',
    when: { subject, chosen: true },
    worth: (score) => ({ add: -Math.ceil(score(opposite) / 5) }),
  })),
}

// prettier-ignore
export const hedgeMagicTraits = (): Chapters<TraitEntry> => ({
  'Chapter 1: Introduction': [
    ...traitEntries('virtue', [
      ['Greater Magical Defenses', 'minor', 'Supernatural', 'A hedge wizard’s Magical Defense Bonuses are doubled.'],
    ]),
    ...traitEntries('flaw', [
      ['Known Hedge Wizard', 'major', 'Story', 'The Order knows her name and home, and is watching.'],
      ['No Magical Defenses', 'minor', 'Supernatural', 'Lacks the Magical Defense Bonuses of her tradition.'],
    ]),
    ...reprinted(TRAITS, ['Pagan']),
  ],
  'Chapter 2: Elementalists': [
    ...traitEntries('virtue', [
      ['Elemental Affinity', 'minor', 'Supernatural', 'Study of one Ability gives half its xp to an Elementalist Form.', { asks: 'Medicine, Philosophiae or which realm’s Lore?', limits: { times: Infinity, timesAlike: 1 }, alsoTeaches: [{ to: ELEMENTS, weakest: true }] }],
      ['Elementalist Air', 'minor', 'Supernatural', 'The elementalist’s Form of air, which makes one sanguine.', { opens: ['Elementalist Air'] }],
      ['Elementalist Earth', 'minor', 'Supernatural', 'The elementalist’s Form of earth, which makes one melancholic.', { opens: ['Elementalist Earth'] }],
      ['Elementalist Fire', 'minor', 'Supernatural', 'The elementalist’s Form of fire, which makes one choleric.', { opens: ['Elementalist Fire'] }],
      ['Elementalist Water', 'minor', 'Supernatural', 'The elementalist’s Form of water, which makes one phlegmatic.', { opens: ['Elementalist Water'] }],
      ['Elementalist Magic', 'major', 'Supernatural', 'Study of one Elementalist Form gives 1 xp in the other three.', elemental(...ELEMENTS)],
      ['Elemental Medicine', 'major', 'Supernatural', 'Study of Medicine gives 1 xp in every Elementalist Form.', elemental('Medicine')],
      ['Elemental Philosophiae', 'major', 'Supernatural', 'Study of Philosophiae gives 1 xp in every Elementalist Form.', elemental('Philosophiae')],
      ['Elemental Theurgy', 'major', 'Supernatural', 'Study of one realm’s Lore gives 1 xp in every Elementalist Form.', { ...elemental('Magic Lore'), asks: 'Which Lore, if not Magic Lore?' }],
      ['(Type) Controlling', 'major or minor', 'Supernatural', 'The elementalist’s Technique that commands; Major for the first type.', { opens: ['Controlling'], ...THRICE }],
      ['(Type) Divining', 'major or minor', 'Supernatural', 'The elementalist’s Technique that finds and foretells; Major for the first type.', { opens: ['Divining'], ...THRICE }],
      ['(Type) Refining', 'major or minor', 'Supernatural', 'The elementalist’s Technique that purifies; Major for the first type.', { opens: ['Refining'], ...THRICE }],
      ['(Type) Summoning', 'major or minor', 'Supernatural', 'The elementalist’s Technique that calls; Major for the first type.', { opens: ['Elementalist Summoning'], ...THRICE }],
    ]),
    ...traitEntries('flaw', [
      ['Vulnerable to (Form)', 'minor', 'Supernatural', 'Skill in one element weakens her defence against its opposite.', VULNERABLE],
      ['Weak Elemental Resistance', 'major', 'Supernatural', 'Her knowledge of the elements is no protection from them.', does({ total: 'formResistance', max: 0, of: (form) => form in OPPOSITES })],
    ]),
  ],
  'Chapter 3: Folk Witches': [
    ...traitEntries('virtue', [
      ['Folk Witch', 'free', 'Social Status', 'Belongs to a coven, and earns her bread by its craft.', tradition('Folk Witch Magic Theory')],
      ['Healing', 'major', 'Supernatural', 'A folk witch’s curing of wounds and sickness.', { grants: 'Healing' }],
      ['Life-Linked Folk Witch Magic', 'major', 'Supernatural', 'Each Fatigue level spent adds 5 to a witch’s casting.'],
      ['Animal Healer', 'minor', 'Supernatural', 'A folk witch’s curing of beasts.', { grants: 'Animal Healing' }],
      ['Concentrated Potions', 'minor', 'Supernatural', 'Doubles a witch’s seasonal limit on vis for potions.'],
      ['Expert Potion Brewer', 'minor', 'Supernatural', 'A witch’s Supernatural Ability counts double in brewing.'],
      ['Flight', 'minor', 'Supernatural', 'A folk witch’s travel through the air.', { grants: 'Flight' }],
      ['Painless Moon', 'minor', 'Supernatural', 'The Witch’s Moon does not wound her.'],
      ['Well-Trained Folk Witch', 'minor', 'General', '50 more xp from a witch’s apprenticeship.', TRAINED],
      ['Subtle Opening', 'minor', 'Hermetic', 'Her Arts do not hinder her in learning Supernatural Abilities.', { rule: 'Opened Arts take nothing from the study of a new Supernatural Ability' }],
      ['Energy Magic', 'minor', 'Hermetic', 'Has further Creo and Perdo Corpus guidelines, which work on Fatigue.'],
      ['Sense of the Mystic', 'major', 'Hermetic', 'Her magical senses perceive through Magic Resistance.'],
      ['Ritual Items', 'minor', 'Hermetic', 'Can put a Ritual into a charged item, paying its vis for each charge.'],
    ]),
    ...traitEntries('flaw', [
      ['Flawed Folk Witch Gift Opening', 'minor', 'Hermetic', 'One of the witch’s seven Abilities is not favoured, and is at −1 if learnt.', { asks: 'Which Ability?', limits: { times: 7, timesAlike: 1 }, ...does({ total: 'scoreInUse', add: -1, when: { chosen: true } }) }],
      ['Primitive Tradition', 'major', 'Supernatural', 'A witch who can brew no potions.'],
      ['Rarefied Tradition', 'major', 'Supernatural', 'A witch whose magic works through potions alone.'],
      ['Harsh Moon', 'minor', 'Supernatural', 'The Witch’s Moon deals her a Heavy Wound.'],
      ['Short-Ranged Curses', 'minor', 'Supernatural', 'Her curse fetishes reach only a hundred yards.', { limits: { needs: [['The Gift', 'Cursing']] } }],
      ['Silent Tradition', 'minor', 'Supernatural', 'A witch who knows no incantations.', { limits: { excludes: ['Rarefied Tradition'] } }],
      ['Unstable Magic', 'minor', 'Supernatural', 'Her potions and fetishes spoil after a year and a day.'],
      ['Poorly Trained Folk Witch', 'minor', 'General', '50 fewer xp from a witch’s apprenticeship.', UNTRAINED],
    ]),
    ...reprinted(divineTraits(), ['Cursing']),
  ],
  'Chapter 4: Gruagachan': [
    ...traitEntries('virtue', [
      ['Gruagach', 'free', 'Social Status', 'One of the Pictish wizards who bless, curse and change shapes.', tradition()],
      ['Cailleach Magic', 'major', 'Supernatural', 'The lower Art counts twice in a gruagach’s spontaneous spells.'],
      ['External Soul', 'major', 'Supernatural', 'His life is hidden in an object, so that no blow kills him, nor age withers.', { brings: { traits: ['Unaging'] }, ...does({ total: 'yearlyWarping', add: 1 }) }],
      ['Give', 'major', 'Supernatural', 'The gruagach’s Technique that bestows.', { opens: ['Give'] }],
      ['Take', 'major', 'Supernatural', 'The gruagach’s Technique that removes.', { opens: ['Take'] }],
      ['Gruagach Master', 'minor', 'Social Status', 'Heads a collective, whose pupils keep him for a season’s teaching a year.', { limits: { alongside: 'any' }, ...does({ total: 'freeSeasons', add: 1, unless: ['poor', 'wealthy'] }) }],
      ['Gruagach Blessing', 'minor', 'Supernatural', 'The gruagach’s Form of good gifts.', { opens: ['Gruagach Blessing'] }],
      ['Curse', 'minor', 'Supernatural', 'The gruagach’s Form of afflictions.', { opens: ['Curse'] }],
      ['Fetch', 'minor', 'Supernatural', 'An unseen spirit beast with Second Sight 9 warns him of danger.'],
      ['Flexible Gruagach Magic', 'minor', 'Supernatural', 'Varies a known gruagach spell by three magnitudes.'],
      ['Shape', 'minor', 'Supernatural', 'The gruagach’s Form of changed bodies.', { opens: ['Shape'] }],
      ['Tattoo Mastery', 'minor', 'Supernatural', 'Pictish pays up to half the vis of a tattoo.'],
      ['Vision', 'minor', 'Supernatural', 'The gruagach’s Form of prophecy and far sight.', { opens: ['Vision'] }],
      ['Well-Trained Gruagach', 'minor', 'Supernatural', '50 more xp in the gruagach’s Arts, and 25 more levels of his spells.', { ...TRAINED, xpFor: ['Give', 'Take', 'Gruagach Blessing', 'Curse', 'Shape', 'Vision'] }],
    ]),
    ...traitEntries('flaw', [
      ['No Tattoo Magic', 'major', 'Supernatural', 'A gruagach who can neither make nor read tattoos.'],
      ['Transformation Prone', 'major', 'Supernatural', 'A single botch threatens a gruagach with Transformation.'],
      ['Incompatible Hedge Arts', 'minor', 'Supernatural', 'One pairing of her tradition’s Technique and Form never works.'],
      ['Inflexible Magic', 'minor', 'Supernatural', 'Varies a known gruagach spell by one magnitude only.'],
      ['Poorly Trained Gruagach', 'minor', 'Supernatural', '50 fewer xp in the gruagach’s Arts, and 25 fewer levels of his spells.', { ...UNTRAINED, limits: { times: Infinity } }],
      ['Weak Tattoo Magic', 'minor', 'Supernatural', 'A gruagach’s Lab Total for tattoos is halved.'],
    ]),
  ],
  'Chapter 5: Learned Magicians': [
    ...traitEntries('virtue', [
      ['Mathematicus of Bologna', 'free', 'Social Status', 'A university man who works charms, beside his worldly station.', tradition()],
      ['Entreat the Powers', 'major', 'Supernatural', 'Can ask leave to work charms in both Divine and Infernal auras.'],
      ['Mythic Alchemy', 'major', 'Supernatural', 'Truly turning one substance into another, and extracting vis.', { grants: 'Mythic Alchemy' }],
      ['Strong Amulet Magic', 'major', 'Supernatural', '+10 to a learned magician’s Lab Totals for amulets and chartae.'],
      ['Strong Verbal Charms', 'major', 'Supernatural', 'Spoken charms are not halved, and those read out are only halved.'],
      ['Succurro', 'major', 'Supernatural', 'The learned magician’s Technique that aids.', { opens: ['Succurro'] }],
      ['Tueor', 'major', 'Supernatural', 'The learned magician’s Technique that guards.', { opens: ['Tueor'] }],
      ['Vulnero', 'major', 'Supernatural', 'The learned magician’s Technique that harms.', { opens: ['Vulnero'] }],
      ['Entreat the (Realm) Powers', 'minor', 'Supernatural', 'Can ask one realm’s help to work charms in a hostile aura.'],
      ['Fortunam', 'minor', 'Supernatural', 'The learned magician’s Form of luck.', { opens: ['Fortunam'] }],
      ['Magicam', 'minor', 'Supernatural', 'The learned magician’s Form of the supernatural.', { opens: ['Magicam'] }],
      ['Natural Magician', 'minor', 'Supernatural', 'Philosophiae offsets a hostile aura in a season’s hedge magic.'],
      ['Salutem', 'minor', 'Supernatural', 'The learned magician’s Form of health.', { opens: ['Salutem'] }],
      ['Skilled Master', 'minor', 'General', '50 more xp from a learned magician’s training.', TRAINED],
      ['Quick Charged Items', 'minor', 'Hermetic', 'Makes an item of one charge in an hour for each magnitude.'],
    ]),
    ...traitEntries('flaw', [
      ['Charm Magician', 'major', 'Supernatural', 'A learned magician who can make no amulets.'],
      ['Intervention Prone', 'major', 'Supernatural', 'A single botch threatens a learned magician with Intervention.'],
      ['Laboratory Magician', 'major', 'Supernatural', 'Cannot learn a charm by heart, and must read each one out.'],
      ['Weak Verbal Charms', 'major', 'Supernatural', 'Even a memorized charm’s total is divided by five.'],
      ['No Chartae Making', 'minor', 'Supernatural', 'A learned magician who can write no chartae.'],
      ['No Text Casting', 'minor', 'Supernatural', 'A learned magician who cannot cast from the page.'],
      ['Poorly Trained Magician', 'minor', 'Supernatural', '50 fewer xp from a learned magician’s training.', { ...UNTRAINED, limits: { times: Infinity } }],
      ['Weak Amulets', 'minor', 'Supernatural', '−5 to a learned magician’s Lab Totals for amulets.'],
      ['Weak Chartae', 'minor', 'Supernatural', '−5 to a learned magician’s Lab Totals for chartae.'],
    ]),
    ...reprinted(societatesTraits(), ['Mythic Herbalism']),
  ],
  'Chapter 6: Nightwalkers': traitEntries('virtue', [
    ['Nightwalker', 'major', 'Supernatural', 'Her spirit leaves her sleeping body, to roam and fight.', { grants: 'Second Sight' }],
    ['Versatile Phantasticum', 'minor', 'Supernatural', 'Her straying spirit may take a beast’s or an element’s shape at any time.'],
    ['Half Taltós', 'minor', 'Supernatural', 'A failed nightwalker, who glimpses spirits after a rite and can strike them.', { grants: 'Second Sight' }],
    ['Hamr', 'minor', 'Supernatural', 'Lies entranced while his spirit fights nearby as a beast.'],
    ['Sleepwalker', 'minor', 'Supernatural', 'Goes into battle asleep, inside a great spirit body.'],
  ]),
  'Chapter 7: Vitkir': [
    ...traitEntries('virtue', [
      ['Deft Rune', 'minor', 'Supernatural', 'With one rune, a vitki may leave out his name and purpose freely.', { limits: { times: Infinity } }],
      ['Major Rune Focus', 'major', 'Supernatural', 'Any rune counts double for one purpose, cut in its proper material.'],
      ['Mastered Rune', 'minor', 'Supernatural', 'One rune has three fewer botch dice, and half the penalties.', { limits: { times: Infinity } }],
      ['Minor Rune Focus', 'minor', 'Supernatural', 'One rune counts double for one purpose, cut in its proper material.'],
      ['Nameless Runes', 'minor', 'Supernatural', 'A vitki need not sign his scripts.'],
      ['Secret Runes', 'minor', 'Supernatural', 'A vitki may conceal what a script is for.', { limits: { times: 2 } }],
      ['Vitki', 'free', 'Social Status', 'A Norse rune wizard, whom the Order counts an enemy.', { opens: ['Academic Abilities', 'Arcane Abilities', 'Martial Abilities'] }],
    ]),
    ...traitEntries('flaw', [
      ['Major Magical Deficiency', 'major', 'Supernatural', 'A whole aett of runes is halved, or three runes are barred.'],
      ['Minor Magical Deficiency', 'minor', 'Supernatural', 'Three runes are halved, or one is barred.'],
      ['Nátt-thel Prone', 'major', 'Supernatural', 'A single botch brings Nátt-thel on a vitki.'],
      ['Short-Lived Runes', 'major or minor', 'Supernatural', 'His scripts fade after a time that he cannot foresee.'],
    ]),
  ],
})
