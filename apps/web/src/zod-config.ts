import { z } from 'zod';

// The content security policy forbids eval, which zod would otherwise try as each schema is made.
z.config({ jitless: true });
