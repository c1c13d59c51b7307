export const valueOf = ({ target }: Event): string => (target as HTMLInputElement | HTMLSelectElement).value
