// The engine is larger than the page may be, so the build packs main.ts. This script unpacks it and runs it.
import { inflateSync, strFromU8, strToU8 } from 'fflate';

const packed = strToU8(atob(document.getElementById('engine')?.textContent ?? ''), true);
const script = document.createElement('script');
// The page's security policy knows this text by its hash.
script.textContent = strFromU8(inflateSync(packed));
document.body.append(script);
