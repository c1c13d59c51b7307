// Names and figures from Realms of Power: Magic (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { GuidelineItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { guidelineItems } from '../guideline-rows'

// prettier-ignore
export const realmsOfPowerMagicGuidelines = (): Chapters<GuidelineItem> => ({
  'Chapter 2: Magic Auras': guidelineItems([
    ['CrVi', 'General', 'A Magic aura may grow, by a roll that adds the base’s magnitude', { ritual: true }],
    ['InVi', 4, 'You know what an aura is aligned with'],
    ['PeVi', 'General', 'A Magic aura may fade, by a roll that adds the base’s magnitude', { ritual: true }],
  ]),
  'Chapter 3: The Magic Realm': guidelineItems([
    ['Cr(Form)', 'General', 'A boundary of (Form) arises, whose score is the magnitude less 4', { line: 'For the Magic Realm.' }],
    ['Cr(Form)', 10, '+1 to a boundary of (Form), up to 2', { line: 'For the Magic Realm.' }],
    ['Cr(Form)', 15, 'A vestige of (Form) arises', { line: 'For the Magic Realm.' }],
    ['In(Form)', 3, 'You notice a boundary or vestige of (Form)', { line: 'For the Magic Realm.' }],
    ['In(Form)', 4, 'You look through a boundary or vestige of (Form), and travel at +3', { line: 'For the Magic Realm.' }],
    ['Mu(Form)', 5, 'A boundary or vestige of (Form) takes another Form, which is a requisite', { line: 'For the Magic Realm.' }],
    ['Mu(Form)', 10, 'Someone belongs to the Magic Realm, like a being of (Form)', { line: 'For the Magic Realm.' }],
    ['Mu(Form)', 15, 'Something of (Form) shows as a vestige, to or from the Twilight Void', { line: 'For the Magic Realm.' }],
    ['Pe(Form)', 5, 'A vestige of (Form) is gone for a while', { line: 'For the Magic Realm.' }],
    ['Pe(Form)', 10, 'Something of (Form) is cast into the Twilight Void for a while', { line: 'For the Magic Realm.' }],
    ['Pe(Form)', 15, 'A boundary of (Form) with a score of 1 loses it for good', { line: 'For the Magic Realm.' }],
    ['Re(Form)', 5, 'Something of (Form) passes to another province, with a requisite', { line: 'For the Magic Realm.' }],
    ['Re(Form)', 10, 'Something of (Form) crosses the Twilight Void one step sooner', { line: 'For the Magic Realm.' }],
    ['Re(Form)', 35, 'Something of (Form) passes at once through a boundary or vestige', { line: 'For the Magic Realm.' }],
  ]),
  'Chapter 7: Magic Spirits': guidelineItems([
    ['In(Form)', 1, 'You notice a being of (Form) with 50 Might or more', { line: 'Demons go unnoticed.' }],
    ['In(Form)', 2, 'You notice a being of (Form) with 40 Might or more', { line: 'Demons go unnoticed.' }],
    ['In(Form)', 3, 'You notice a being of (Form) with 30 Might or more', { line: 'Demons go unnoticed.' }],
    ['In(Form)', 4, 'You notice a being of (Form) with 15 Might or more', { line: 'Demons go unnoticed.' }],
    ['In(Form)', 5, 'You notice a being of (Form), however weak', { line: 'Demons go unnoticed.' }],
    ['ReVi', 'General', 'A Daimon’s Aspect comes to you, if base + 4 magnitudes reaches double its Might', { ritual: true }],
  ]),
})
