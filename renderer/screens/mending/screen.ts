import type { Screen } from '../../screen'

export default { routes: [{ path: '/check', component: () => import('./CheckScreen.vue') }] } satisfies Screen
