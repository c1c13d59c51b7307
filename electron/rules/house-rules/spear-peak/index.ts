import { sheetActions } from './sheet-actions'
import type { Pack } from '../house-rule'
import { alchemyOrHerbalism } from './alchemy-or-herbalism'
import { armourLoad } from './armour-load'
import { bookStudyCap } from './book-study-cap'
import { enigmaticBooks } from './enigmatic-books'
import { healingSkills } from './healing-skills'
import { labConfidence } from './lab-confidence'
import { mercurianMagic } from './mercurian-magic'
import { noLectio } from './no-lectio'
import { noVisExtraction } from './no-vis-extraction'
import { perdoImaginemMomentary } from './perdo-imaginem-momentary'
import { potionAging } from './potion-aging'
import { preparedArgument } from './prepared-argument'
import { socialBackgrounds } from './social-backgrounds'
import { visStudyHalved, visStudyThreshold } from './vis-study'
import { weatherWitches } from './weather-witches'

export const spearPeak: Pack = {
  id: 'spear-peak',
  title: 'Spear Peak',
  credit:
    'From the Spear Peak saga of Eric Grove-Stephensen, Richard Slattery, Dean Scothern and Robin Leah. The social backgrounds are by Luke Silburn.',
  edition: 4,
  rules: [
    perdoImaginemMomentary,
    potionAging,
    visStudyHalved,
    visStudyThreshold,
    bookStudyCap,
    preparedArgument,
    noLectio,
    armourLoad,
    noVisExtraction,
    alchemyOrHerbalism,
    labConfidence,
    healingSkills,
    enigmaticBooks,
    socialBackgrounds,
    mercurianMagic,
    weatherWitches,
  ],
  sheetActions,
}
