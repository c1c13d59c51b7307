import type { Place } from '#shared/contract/imports'

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement | HTMLSelectElement).value

export const placeOf = ({ file, line }: Place): string => (file ? `${file}, line ${line}` : `Line ${line}`)
