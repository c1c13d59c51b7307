// Names and figures from Apprentices (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import { type Mechanics, traitEntries, type TraitEntry } from '../trait-entry'

const child: Mechanics = { marks: ['childish'] }
/** What childhood takes from Characteristics and Size looks for these. */
const grows: Mechanics = { ...child, modifiers: [] }

/** The Virtues and Flaws of children. All but the Social Statuses must be outgrown. */
// prettier-ignore
export const CHILD_TRAITS: readonly TraitEntry[] = [
  ...traitEntries('virtue', [
    ['Orphan', 'free', 'Social Status', 'A child in the care of someone other than a parent.'],
    ['Boundless Energy', 'minor', 'General', 'A child’s +3 to Fatigue rolls.', child],
    ['Deft Characteristic', 'minor', 'General', 'Childhood takes only half as much from one Characteristic.', grows],
    ['Grows Quickly', 'minor', 'General', 'A child has the Size of the next age group.', grows],
    ['Inconspicuous', 'minor', 'General', 'A child’s +3 to hiding and escaping notice.', child],
    ['Protection from Diseases', 'major', 'Supernatural', 'Some power keeps all sickness from a child.', child],
  ], {}),
  ...traitEntries('flaw', [
    ['Bastard', 'minor', 'Social Status', 'Born out of wedlock, and not owned by the father.'],
    ['Bully', 'minor', 'Personality', 'A child who torments the weak, with Bully +3.', child],
    ['Dependence', 'minor', 'Personality', 'A child who is at −3 when left all alone.', child],
    ['Infatuation', 'major or minor', 'Story', 'A child’s hopeless love.', child],
    ['Know-It-All', 'major or minor', 'Personality', 'A child who must always be seen to know best.', child],
    ['Late Bloomer', 'minor', 'General', 'A child has the Characteristics and Size of the age group before.', grows],
    ['Turbulence Prone', 'major', 'General', 'Every threat of a botch in a Gifted child’s magic risks turbulence.', child],
  ], {}),
  ...reprinted(TRAITS, ['Apprentice', 'Abandoned Apprentice', 'Frail', 'Low Tolerance', 'Short of Breath', 'Slow Reflexes', 'Suppressed Gift']),
]
