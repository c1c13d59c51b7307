import type { z } from 'zod'
import type { Book } from '#shared/book'
import { spellNamed } from './person'

type Volume = z.input<typeof Book>

export const summa = (
  title: string,
  author: string,
  subject: string,
  level: number,
  quality: number,
): Volume => ({
  title,
  author,
  subject,
  level,
  quality,
})

export const tractatus = (title: string, author: string, subject: string, quality: number): Volume => ({
  kind: 'tractatus',
  title,
  author,
  subject,
  quality,
})

export const labText = (name: string, author: string): Volume => {
  const spell = spellNamed(name)
  const subject = `${spell.technique} ${spell.form}`
  return { kind: 'labText', title: spell.name, author, subject, level: spell.level, spell }
}

/** The books that the founders carried up the mountain. */
export const LIBRARY: Volume[] = [
  summa('De Principiis Rerum', 'Hildegar of Bonisagus', 'Creo', 15, 13),
  summa('The Unshuttered Lantern', 'Sabeline of Criamon', 'Intellego', 16, 11),
  summa('Liber Mutationum', 'Wendel of Bjornaer', 'Muto', 14, 12),
  summa('On Endings', 'Corvina of Tytalus', 'Perdo', 10, 14),
  summa('The Bridle', 'Dragomir of Tremere', 'Rego', 15, 12),
  summa('A Bestiary for the Gifted', 'Wendel of Bjornaer', 'Animal', 15, 11),
  summa('De Fontibus', 'Melisende of Merinita', 'Aquam', 14, 10),
  summa('The Twelve Winds', 'Anselm of Flambeau', 'Auram', 12, 14),
  summa('Fabrica Hominis', 'Trotula the Younger', 'Corpus', 14, 13),
  summa('Root and Branch', 'Gwenno Ex Miscellanea', 'Herbam', 13, 12),
  summa('The Salamander’s Psalter', 'Anselm of Flambeau', 'Ignem', 17, 11),
  summa('A Child’s First Flame', 'Anselm of Flambeau', 'Ignem', 6, 20),
  summa('Speculum Fallax', 'Ottaviano of Jerbiton', 'Imaginem', 12, 13),
  summa('The House of Many Rooms', 'Sabeline of Criamon', 'Mentem', 15, 10),
  summa('Lapidarium Novum', 'Brokk of Verditius', 'Terram', 14, 11),
  summa('First Lessons in Vim', 'Hildegar of Bonisagus', 'Vim', 8, 18),
  summa('Elementa Artis', 'Hildegar of Bonisagus', 'Magic Theory', 5, 12),
  summa('The Shield and Its Bearer', 'Dragomir of Tremere', 'Parma Magica', 4, 10),
  summa('Rulings of the Provençal Tribunal', 'The Quaesitores', 'Code of Hermes', 4, 9),
  summa('Institutiones Grammaticae', 'Priscian', 'Artes Liberales', 4, 9),
  tractatus('Why Embers Remember', 'Anselm of Flambeau', 'Ignem', 11),
  tractatus('Against Anselm', 'Corvina of Tytalus', 'Ignem', 8),
  tractatus('On Seeds', 'Gwenno Ex Miscellanea', 'Creo', 10),
  tractatus('The Listening Stone', 'Brokk of Verditius', 'Intellego', 9),
  tractatus('Of Tides, by One Who Never Saw the Sea', 'Melisende of Merinita', 'Aquam', 10),
  tractatus('The Weight of a Pawn', 'Hildegar of Bonisagus', 'Vim', 12),
  tractatus('Auras and Their Edges', 'Sabeline of Criamon', 'Vim', 9),
  tractatus('On Lying', 'Corvina of Tytalus', 'Mentem', 11),
  tractatus('The Moulting', 'Wendel of Bjornaer', 'Muto', 9),
  tractatus('Errors of My Master', 'Ottaviano of Jerbiton', 'Magic Theory', 11),
  tractatus('Courtesies of the Hollow Hills', 'Melisende of Merinita', 'Faerie Lore', 10),
  tractatus('Finding the Chink', 'Dragomir of Tremere', 'Penetration', 9),
  labText('Purification of the Festering Wounds', 'Trotula the Younger'),
  labText('Wall of Thorns', 'Gwenno Ex Miscellanea'),
  labText('Shape of the Woodland Prowler', 'Wendel of Bjornaer'),
  labText('Ball of Abysmal Flame', 'Anselm of Flambeau'),
  labText('Veil of Invisibility', 'Ottaviano of Jerbiton'),
  labText('Wall of Protecting Stone', 'Brokk of Verditius'),
  labText('Bridge of Frost', 'Melisende of Merinita'),
  labText('Demon’s Eternal Oblivion 15', 'Corvina of Tytalus'),
]
