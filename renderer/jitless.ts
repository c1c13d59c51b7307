import { z } from 'zod'

// The content security policy forbids `new Function`, which zod tries as each schema is defined.
z.config({ jitless: true })
