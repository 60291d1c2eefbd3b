/** Text that neither compresses nor gets masked, and so is too long for a short link. */
export const bulk = () => crypto.getRandomValues(new Uint32Array(3000)).join(' ');
