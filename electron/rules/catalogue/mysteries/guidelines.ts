// Names and figures from The Mysteries (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { GuidelineItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { guidelineItems } from '../guideline-rows'

// prettier-ignore
export const mysteriesGuidelines = (): Chapters<GuidelineItem> => ({
  'Chapter 6: Hermetic Astrology': guidelineItems([
    ['InVi', 5, 'You know the hour by the stars at a place, or one other fact of its sky'],
    ['InVi', 10, 'You know all that an astrologer needs of a place’s sky'],
  ]),
  'Chapter 9: Hermetic Theurgy': guidelineItems([
    ['MuVi', 'General', 'You add this spell’s level to your casting against a being whose synthemata you know', { needs: 'Synthemata Magia' }],
  ]),
  'Chapter 11: Arithmetic Magic': guidelineItems([
    ['In(Form)', 2, 'You count things of (Form)'],
    ['In(Form)', 3, 'You count things of (Form), by their evident kinds'],
    ['In(Form)', 4, 'You sort things of (Form) into kinds, and count each'],
    ['ReTe', 2, 'Soil is trued into straight lines and circles, as by labourers', { requisites: ['Creo'], needs: 'Hermetic Geometry' }],
    ['ReTe', 2, 'Straight lines and circles of soil go crooked', { requisites: ['Perdo'], needs: 'Hermetic Geometry' }],
    ['ReTe', 3, 'Soil is trued into straight lines and circles, beyond what labourers could do', { requisites: ['Creo'], needs: 'Hermetic Geometry' }],
    ['CrVi', 35, '+1 to a Magic aura, up to 1', { needs: 'Hermetic Architecture', line: 'For enchanted structures only.' }],
    ['CrVi', 40, '+1 to a Magic aura, up to 2', { needs: 'Hermetic Architecture', line: 'For enchanted structures only.' }],
    ['CrVi', 45, '+1 to a Magic aura, up to 3', { needs: 'Hermetic Architecture', line: 'For enchanted structures only.' }],
    ['CrVi', 50, '+1 to a Magic aura, up to 4', { needs: 'Hermetic Architecture', line: 'For enchanted structures only.' }],
    ['CrVi', 55, '+1 to a Magic aura, up to 5', { needs: 'Hermetic Architecture', line: 'For enchanted structures only.' }],
    ['CrVi', 60, '+1 to a Magic aura, up to 6', { needs: 'Hermetic Architecture', line: 'For enchanted structures only.' }],
    ['CrVi', 65, '+1 to a Magic aura, up to 7', { needs: 'Hermetic Architecture', line: 'For enchanted structures only.' }],
    ['CrVi', 70, '+1 to a Magic aura, up to 8', { needs: 'Hermetic Architecture', line: 'For enchanted structures only.' }],
    ['CrVi', 75, '+1 to a Magic aura, up to 9', { needs: 'Hermetic Architecture', line: 'For enchanted structures only.' }],
    ['MuVi', 4, 'A Magic aura grows twice or half as wide', { needs: 'Hermetic Architecture', line: 'For enchanted structures only.' }],
    ['MuVi', 4, 'A Magic regio grows twice or half as large', { requisites: ['Terram'], needs: 'Hermetic Architecture', line: 'For enchanted structures only.' }],
    ['ReVi', 15, 'A way opens between two layers of one Magic regio', { requisites: ['Muto'], needs: 'Hermetic Architecture', line: 'For enchanted structures only.' }],
  ]),
  'Chapter 12: The Mysteries of Dreams': guidelineItems([
    ['MuMe', 15, 'Your spirit enters your own dream', { requisites: ['Intellego'], needs: 'Dream Magic' }],
    ['MuMe', 20, 'Your spirit enters someone else’s dream', { requisites: ['Intellego'], needs: 'Dream Magic' }],
    ['MuMe', 25, 'Someone else’s spirit enters a dream', { requisites: ['Intellego'], needs: 'Dream Magic' }],
    ['MuMe', 30, 'As many as ten spirits enter a dream', { requisites: ['Intellego'], needs: 'Dream Magic' }],
    ['Cr(Form)', 15, 'A dreamt thing of (Form) becomes real', { ritual: true, needs: 'Greater Dream Grimoire' }],
  ]),
})
