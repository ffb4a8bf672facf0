import { DAY } from '../../src/domain/dates.ts';
import { PASS_FORM } from '../../src/domain/drops/early-access.ts';
import { EARLY_ACCESS_PARAM } from '../../src/protocol.ts';

/**
 * Lists the URL's query parameter names in <html data-query>, so that CSS can hide prebuilt content that is
 * right only for a URL with no query.
 */
const EXPOSE_QUERY_NAMES = `document.documentElement.dataset.query=[...query.keys()].join(' ')`;

/**
 * Copies an early-access pass (which allows buying before a product's release) from the URL into a cookie,
 * where the server sees it too. This runs at once, because the shopper may follow a link before any other
 * script has loaded.
 */
const SAVE_EARLY_PASS = `if(${PASS_FORM}.test(query.get('${EARLY_ACCESS_PARAM}')))
document.cookie='${EARLY_ACCESS_PARAM}='+query.get('${EARLY_ACCESS_PARAM}')+';path=/;max-age=${(30 * DAY) / 1000};samesite=lax'`;

/**
 * Starts the page's main script, which waits inside <template id="at-rest">, after the first paint, so that
 * its download does not delay that paint. The timeout is for a hidden tab, which never paints.
 */
const START_AFTER_PAINT = `addEventListener('DOMContentLoaded',()=>new Promise(go=>{
setTimeout(go,300);new PerformanceObserver(go).observe({type:'paint',buffered:true})
}).then(()=>{let t=document.getElementById('at-rest');t?.after(document.importNode(t.content,true))}))`;

/** The inline script that every page runs before its first paint. */
export const HEAD_SCRIPT = `{let query=new URLSearchParams(location.search);${EXPOSE_QUERY_NAMES};${SAVE_EARLY_PASS};${START_AFTER_PAINT}}`;
