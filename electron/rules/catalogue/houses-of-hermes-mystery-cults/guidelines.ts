// Names and figures from Houses of Hermes: Mystery Cults (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { GuidelineItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { guidelineItems } from '../guideline-rows'

// prettier-ignore
export const housesOfHermesMysteryCultsGuidelines = (): Chapters<GuidelineItem> => ({
  'Chapter 3: House Merinita': guidelineItems([
    ['CrAn', 10, 'A faerie appears as an insect', { needs: 'Animae Magic' }],
    ['CrAn', 15, 'A faerie appears as a fish, bird, amphibian or reptile', { needs: 'Animae Magic' }],
    ['CrAn', 20, 'A faerie appears as a mammal', { needs: 'Animae Magic' }],
    ['CrAn', 25, 'A faerie appears as part beast, or as several beasts in one', { needs: 'Animae Magic' }],
    ['MuAn', 10, 'A beast becomes a faerie', { needs: 'Animae Magic' }],
    ['MuAn', 15, 'A thing of leather, wool or the like becomes a faerie', { needs: 'Animae Magic' }],
    ['MuAn', 20, 'Several beasts, or things made from them, become one faerie', { needs: 'Animae Magic' }],
    ['CrAq', 10, 'A faerie of water appears', { needs: 'Animae Magic' }],
    ['MuAq', 5, 'A liquid becomes a faerie', { needs: 'Animae Magic' }],
    ['CrAu', 10, 'A faerie of wind and weather appears', { needs: 'Animae Magic' }],
    ['MuAu', 5, 'Some weather becomes a faerie', { needs: 'Animae Magic' }],
    ['CrCo', 10, 'A faerie appears as a skeleton or another thing far from human', { needs: 'Animae Magic' }],
    ['CrCo', 15, 'A faerie appears that could pass for human', { needs: 'Animae Magic' }],
    ['MuCo', 15, 'A dead body becomes a faerie', { needs: 'Animae Magic' }],
    ['MuCo', 20, 'Several dead bodies, or one oddly arranged, become a faerie', { needs: 'Animae Magic' }],
    ['MuCo', 25, 'The remains of people and beasts become one faerie', { requisites: ['Animal'], needs: 'Animae Magic' }],
    ['CrHe', 5, 'A faerie of trees and plants appears', { needs: 'Animae Magic' }],
    ['MuHe', 4, 'A plant or wooden thing becomes a faerie', { needs: 'Animae Magic' }],
    ['CrIg', 15, 'A faerie of flame, warmth or brightness appears', { needs: 'Animae Magic' }],
    ['MuIg', 10, 'Flame, warmth or brightness becomes a faerie', { needs: 'Animae Magic' }],
    ['CrIm', 3, 'A faerie appears that is only an illusion for one sense', { line: '+1 magnitude for each further sense.', needs: 'Animae Magic' }],
    ['MuIm', 3, 'An image for one sense becomes a faerie', { line: '+1 magnitude for each further sense.', needs: 'Animae Magic' }],
    ['CrMe', 10, 'A faerie appears inside someone’s head', { needs: 'Animae Magic' }],
    ['CrMe', 15, 'A faerie appears as a ghost', { needs: 'Animae Magic' }],
    ['MuMe', 5, 'A feeling, idea or recollection becomes a faerie', { needs: 'Animae Magic' }],
    ['MuMe', 15, 'A faerie steps out of someone’s head, with its new shape’s requisites', { needs: 'Animae Magic' }],
    ['CrTe', 3, 'A faerie of soil appears', { needs: 'Animae Magic' }],
    ['CrTe', 5, 'A faerie of glass or stone appears', { needs: 'Animae Magic' }],
    ['CrTe', 15, 'A faerie of common metal appears', { needs: 'Animae Magic' }],
    ['CrTe', 25, 'A faerie of gold or silver appears', { needs: 'Animae Magic' }],
    ['CrTe', 35, 'A faerie of gems appears', { needs: 'Animae Magic' }],
    ['MuTe', 4, 'Soil becomes a faerie', { needs: 'Animae Magic' }],
    ['MuTe', 5, 'Glass or stone becomes a faerie', { needs: 'Animae Magic' }],
    ['MuTe', 10, 'A gem or some metal becomes a faerie', { needs: 'Animae Magic' }],
    ['CrVi', 4, 'A faerie appears as a daimon', { needs: 'Animae Magic' }],
    ['MuVi', 'General', 'Magic of up to 5 levels above this spell becomes a faerie', { needs: 'Animae Magic' }],
    ['MuVi', 2, 'Vis is spent to become a faerie, with 5 Might a pawn', { needs: 'Animae Magic' }],
    ['CrIm', 10, 'An illusion appears that acts as the real thing would', { needs: 'Glamour' }],
    ['MuIm', 10, 'Something becomes a glamour, with its own Form as a requisite', { needs: 'Glamour' }],
  ]),
})
