// Names and figures from Against the Dark (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { TRAITS } from '../core/traits'
import { trueLineagesTraits } from '../houses-of-hermes-true-lineages/traits'
import { reprinted } from '../rows'
import { traitEntries, type TraitEntry } from '../trait-entry'

// prettier-ignore
export const againstTheDarkTraits = (): Chapters<TraitEntry> => ({
  'Chapter 9: Hedge Traditions': [
    ...traitEntries('virtue', [
      ['Storm Calling', 'minor', 'Supernatural', 'Raising storms and steering them.', { grants: 'Storm Calling' }],
      ['Storm Riding', 'minor', 'Supernatural', 'Seeing from a storm, and travelling on it.', { grants: 'Storm Riding' }],
      ['Storm Fighting', 'minor', 'Supernatural', 'Turning a storm’s violence on a foe.', { grants: 'Storm Fighting' }],
      ['Storm Wizard', 'free', 'Social Status', 'One of the weather-workers of the Transylvanian Tribunal.'],
      ['(Foe) Art', 'minor', 'Supernatural', 'A hunter’s Art against one kind of supernatural enemy.', { limits: { times: Infinity, timesAlike: 1 } }],
      ['Scry Art', 'major', 'Supernatural', 'The hunter’s Art that detects his chosen foe.', { opens: ['Scry'], limits: { needs: ['(Foe) Art'] } }],
      ['Slay Art', 'major', 'Supernatural', 'The hunter’s Art that wounds his chosen foe.', { opens: ['Slay'], limits: { needs: ['(Foe) Art'] } }],
      ['Ban Art', 'major', 'Supernatural', 'The hunter’s Art that keeps off his chosen foe.', { opens: ['Ban'], limits: { needs: ['(Foe) Art'] } }],
    ]),
    ...reprinted(trueLineagesTraits(), ['Dhampir']),
  ],
  'Chapter 6: Peoples of the Transylvanian Border': reprinted(TRAITS, ['Brother Chaplain', 'Brother Knight', 'Brother Sergeant']),
})
