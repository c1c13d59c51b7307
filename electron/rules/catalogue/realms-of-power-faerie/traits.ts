// Names and figures from Realms of Power: Faerie (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { does, onRolls, SOCIAL_ROLLS } from '../core/mechanics/does'
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import { type Limits, type Mechanics, traitEntries, type TraitEntry } from '../trait-entry'

const OFTEN: Mechanics = { limits: { times: Infinity } }
const BLOODED: Limits = { needs: [['Faerie Blood', 'Strong Faerie Blood']] }
const NATURAL = 'with that natural weapon'

/** Every faerie takes one body, and begins with a Might of 5. */
const BODY: Mechanics = { brings: { realm: 'Faerie' }, ...does({ total: 'might', add: 5 }) }

const resized = (by: number): Mechanics => ({
  limits: { times: Infinity, excludes: ['Giant Blood', 'Dwarf'] },
  ...does(
    { total: 'startingSize', add: by },
    { total: 'startingCharacteristic', add: 2 * by, when: { all: ['str'] } },
    { total: 'startingCharacteristic', add: -by, when: { all: ['qik'] } },
  ),
})

// prettier-ignore
export const faerieTraits = (): Chapters<TraitEntry> => ({
  'Chapter 3: Faerie Characters': [
    ...traitEntries('virtue', [
      ['Fast Might Recovery', 'minor', 'Supernatural', 'A faerie’s Might Pool refills in six hours.'],
      ['Feast of the Fae', 'minor', 'Supernatural', 'Once a day, an offering gives a faerie back 5 Might Points.'],
      ['Feast of the Dead', 'minor', 'Supernatural', 'Draining or wounding a mortal gives a faerie back 2 Might Points.'],
      ['Increased Faerie Might', 'major or minor', 'Supernatural', '5 more Might, or 15 if Major.', { ...OFTEN, ...does({ total: 'might', add: 5, size: 'minor' }, { total: 'might', add: 15, size: 'major' }) }],
      ['Time or Place of Power', 'minor', 'Supernatural', 'A faerie has 10 more Might at the hour or spot of its story.', does({ total: 'magicResistance', add: 10, tick: 'at that time or place' })],
      ['Huge', 'major', 'General', 'A faerie of Size +2, with +4 Strength and −2 Quickness.', resized(2)],
      ['External Vis', 'major or minor', 'Supernatural', 'A faerie’s life lies in a prop, from which it can grow a new body.'],
      ['Faerie Beast', 'minor', 'Supernatural', 'A faerie in an animal’s body, with the usual Might of 5.', BODY],
      ['Faerie Sight', 'minor', 'Supernatural', 'Sees glamour, and whose a thing is.'],
      ['Faerie Speech', 'minor', 'Supernatural', 'Answers anyone in their own tongue.'],
      ['Humanoid Faerie', 'minor', 'Supernatural', 'A faerie in a body like a person’s, with the usual Might of 5.', BODY],
      ['Hybrid Form', 'minor', 'Supernatural', 'A faerie that is part person and part beast, with the usual Might of 5.', BODY],
      ['Immune to (Harm)', 'major or minor', 'Supernatural', 'One force cannot hurt a faerie; Major if a mob could wield it.', OFTEN],
      ['Improved Damage', 'minor', 'Supernatural', 'Up to +5 Damage with one natural weapon.', does({ total: 'damage', add: 5, tick: NATURAL })],
      ['Improved Initiative', 'minor', 'Supernatural', '+3 Initiative with one natural weapon.', does({ total: 'initiative', add: 3, tick: NATURAL })],
      ['Improved Soak', 'minor', 'Supernatural', 'A faerie’s hide gives 2 more Soak.', { ...OFTEN, ...does({ total: 'soak', add: 2 }) }],
      ['Puissant Pretense', 'minor', 'Supernatural', 'A faerie’s body suits one Pretense, for +2.', { asks: 'Which Pretense?', ...does({ total: 'scoreInUse', add: 2, when: { chosen: true } }) }],
      ['Residual Power', 'minor', 'Supernatural', 'A faerie’s death sets off a last power.'],
      ['Passes for Human', 'free', 'Social Status', 'A faerie that is taken for some humble mortal.'],
      ['Positive Folktales', 'minor', 'Social Status', 'A faerie of a kind that the locals respect.'],
      ['Infiltrator', 'major or minor', 'Social Status', 'A faerie that lives in a mortal’s station, at that Status’s cost.'],
      ['Narrowly Cognizant', 'free', 'Supernatural', 'A faerie that seeks to rise, but only within its own tale.'],
      ['Highly Cognizant', 'minor', 'Supernatural', 'A faerie that knows how mortals can change it, and courts that.'],
      ['Reputation as Confidence', 'minor', 'Supernatural', 'A faerie spends its best Reputation as Confidence Points, to live up to it.'],
      ['Improved Powers', 'minor', 'Supernatural', '5 points of intricacy make a faerie’s powers cheaper or quicker.', OFTEN],
      ['Faerie Instructor', 'minor', 'Supernatural', 'A faerie that keeps bartered Abilities, and bestows them on favourites.'],
      ['Faerie Trainer', 'free', 'Supernatural', 'A faerie with a real Ability, in which it can train mortals.'],
      ['Observant', 'free', 'General', 'A faerie of the usual sort, gaining 15 Pretense points a year.'],
      ['Ostentatious', 'major', 'General', 'A faerie always in some story, gaining 25 Pretense points a year.', { ...does({ total: 'laterLifeXp', add: 10 }), limits: { excludes: ['Pretentious', 'Aloof'] } }],
      ['Pretentious', 'minor', 'General', 'A faerie attached to one household, gaining 20 Pretense points a year.', { ...does({ total: 'laterLifeXp', add: 5 }), limits: { excludes: ['Aloof'] } }],
    ]),
    ...traitEntries('flaw', [
      ['Decreased Might', 'minor', 'Supernatural', 'A faerie whose Might is 1 instead of 5.', does({ total: 'might', add: -4, notBelow: 1 })],
      ['Restricted Might', 'major or minor', 'Supernatural', 'At certain times a faerie can neither spend nor regain Might.'],
      ['Slow Might Recovery', 'major', 'Supernatural', 'A faerie gets back one Might Point a day.'],
      ['Might Recovery Requires Vitality', 'major', 'Supernatural', 'A faerie regains Might only by resting and feeding among mortals.'],
      ['Little', 'major', 'General', 'A faerie of Size −2, with −4 Strength and +2 Quickness.', resized(-2)],
      ['Intangible Flesh', 'major', 'Supernatural', 'A faerie with no substance, that can move nothing.'],
      ['Poor Combatant', 'minor', 'Supernatural', 'A faerie whose role is to lose: −2 to Attack and Defence in one Pretense.', { asks: 'Which Pretense?', ...does({ total: 'attack', add: -2, when: { chosen: true } }, { total: 'defence', add: -2, when: { chosen: true } }) }],
      ['Reduced Damage', 'minor', 'Supernatural', '−2 Damage with one natural weapon.', does({ total: 'damage', add: -2, tick: NATURAL })],
      ['Reduced Initiative', 'minor', 'Supernatural', '−3 Initiative with one natural weapon.', does({ total: 'initiative', add: -3, tick: NATURAL })],
      ['Reduced Soak', 'minor', 'Supernatural', 'A ward has cost a faerie 2 of its Soak.', { ...OFTEN, ...does({ total: 'soak', add: -2, notBelow: 0 }) }],
      ['Role Requires Suffering', 'minor', 'Supernatural', 'A faerie that takes wound and fatigue penalties as mortals do.'],
      ['Susceptible to Deprivation', 'minor', 'Supernatural', 'A faerie that must eat, drink and breathe.'],
      ['Vulnerable to (Substance)', 'major or minor', 'Supernatural', 'A faerie has no Soak against one thing; Major if it is an obvious one.', { ...OFTEN, ...does({ total: 'soak', max: 0, tick: 'against that substance' }) }],
      ['Monstrous Appearance', 'major', 'Social Status', 'A faerie so frightful that dealings with it are at −6.', does(onRolls(-6, 'where looks matter', ...SOCIAL_ROLLS))],
      ['Negative Reaction', 'minor', 'Social Status', 'A faerie that unsettles mortals, for −3 in company.', does(onRolls(-3, undefined, ...SOCIAL_ROLLS))],
      ['Incognizant', 'minor', 'Supernatural', 'A faerie that does not know it is playing a part.'],
      ['Traditional Ward', 'minor', 'Supernatural', 'A faerie cannot touch what one folk charm protects.', OFTEN],
      ['Sovereign Ward', 'major', 'Supernatural', 'A faerie must flee one folk charm, and can never harm its bearer.', OFTEN],
      ['Reduced Power', 'minor', 'Supernatural', '5 points less of intricacy make a faerie’s powers dearer or slower.', OFTEN],
      ['Aloof', 'minor', 'General', 'A faerie bored by mortals, gaining 10 Pretense points a year.', does({ total: 'laterLifeXp', add: -5 })],
      ['Freshly Sprung', 'minor', 'Supernatural', 'A faerie with 50 fewer points of Pretenses.', { ...OFTEN, ...does({ total: 'childhoodXp', add: -50, notBelow: 0 }) }],
    ]),
    ...reprinted(TRAITS, [
      'Focus Power', 'Greater Power', 'Lesser Power', 'Personal Power', 'Ritual Power', 'Slow Power',
    ]),
  ],
  'Chapter 5: Touches of Faerie': [
    ...traitEntries('virtue', [
      ['Beguile', 'minor', 'Supernatural', 'The Faerie Power over thoughts and feelings.', { grants: 'Beguile' }],
      ['Bonding', 'minor', 'Supernatural', 'The Art of bargaining that joins a faerie to a mortal.', { opens: ['Bonding'] }],
      ['Captivating', 'minor', 'Supernatural', 'The Art of bargaining by which one trades places with a faerie.', { opens: ['Captivating'] }],
      ['Ceremony', 'major or minor', 'Supernatural', 'Joining a group’s powers in one rite; Major for an infernalist.', { grants: 'Ceremony' }],
      ['Conjure', 'minor', 'Supernatural', 'The Faerie Power that makes things of glamour.', { grants: 'Conjure' }],
      ['Dismissing', 'minor', 'Supernatural', 'The Art of bargaining that sends a faerie away.', { opens: ['Dismissing'] }],
      ['Dream', 'minor', 'Supernatural', 'The Faerie Power of visions and foresight.', { grants: 'Dream' }],
      ['Empathy', 'major', 'Supernatural', 'The Faerie Method that works through fellow feeling.', { grants: 'Empathy' }],
      ['Enchantment', 'major', 'Supernatural', 'The Faerie Method that works through art and performance.', { grants: 'Enchantment' }],
      ['Evocation', 'major', 'Supernatural', 'The Faerie Method that works through rites and invocations.', { grants: 'Evocation' }],
      ['Faerie Background', 'free', 'Supernatural', 'An odd childhood left one good and one bad Sympathy Trait.'],
      ['Faerie Legacy', 'minor', 'Supernatural', 'The gift of her Faerie Blood is a stronger one.', { rule: 'Raises what her kind of Faerie Blood gives', asks: 'For a dwarf or brownie, which Craft or Profession?', limits: BLOODED, ...does({ total: 'scoreInUse', add: 1, when: { chosen: true }, of: (subject) => /^(craft|profession)/i.test(subject) }) }],
      ['Faerie Sympathy', 'major or minor', 'Supernatural', 'A Sympathy Trait of +1, or +3 if Major, that can grow with Warping.', OFTEN],
      ['Grant', 'minor', 'Supernatural', 'The Faerie Power that bestows Virtues and Flaws.', { grants: 'Grant' }],
      ['Portage', 'minor', 'Supernatural', 'The Faerie Power of travel into and through Faerie.', { grants: 'Portage' }],
      ['Faerie Summoning', 'major', 'Supernatural', 'The Art of bargaining that calls a faerie up.', { opens: ['Faerie Summoning'] }],
      ['Ware', 'minor', 'Supernatural', 'The Faerie Power that wards and protects.', { grants: 'Ware' }],
      ['Weal', 'minor', 'Supernatural', 'The Faerie Power that heals and prospers.', { grants: 'Weal' }],
      ['Woe', 'minor', 'Supernatural', 'The Faerie Power that harms and blights.', { grants: 'Woe' }],
    ]),
    ...traitEntries('flaw', [
      ['Faerie Antipathy', 'major or minor', 'Supernatural', 'A Sympathy Trait of −1, or −3 if Major, that worsens with Warping.', OFTEN],
      ['Faerie Heritage', 'major', 'Story', 'A faerie arranged her birth, and has a part in mind for her.', { limits: BLOODED }],
      ['Faerie Metamorphosis', 'minor', 'Supernatural', 'Warping wraps her in a glamour, with a Reputation to match.'],
      ['Greater Charm', 'major', 'Story', 'One Virtue hangs on a unique charm, and passes to whoever steals it.'],
      ['Homunculus Wizard', 'major', 'Story', 'Her Gift is borrowed from a small faerie companion.', { limits: { needs: ['The Gift'] } }],
      ['Lesser Charm', 'minor', 'Supernatural', 'One Virtue works only after a little rite.'],
    ]),
    ...reprinted(TRAITS, [
      'Curse-Throwing', 'Faerie Blood', 'Familiarity with the Fae', 'Frightful Presence', 'Greater Benediction',
      'Lesser Benediction', 'Strong Faerie Blood', 'Faerie Upbringing', 'Faerie Doctor',
    ]),
  ],
})
