import { DAY } from '../../src/domain/dates.ts';
import { PASS_FORM } from '../../src/domain/drops/early-access.ts';
import { EARLY_PASS } from '../../src/protocol.ts';

/** So that styles can hide what was built for the bare address. */
const NOTE_QUERY = `document.documentElement.dataset.query=[...query.keys()].join(' ')`;

/** In a cookie, by which the server sees it too. At once, since a fan may tap on before any other script has come. */
const KEEP_EARLY_PASS = `if(${PASS_FORM}.test(query.get('${EARLY_PASS}')))
document.cookie='${EARLY_PASS}='+query.get('${EARLY_PASS}')+';path=/;max-age=${(30 * DAY) / 1000};samesite=lax'`;

/** Opens AtRest's template, so that its script does not share the line with the first paint. A hidden tab never paints. */
const START_AFTER_PAINT = `addEventListener('DOMContentLoaded',()=>new Promise(go=>{
setTimeout(go,300);new PerformanceObserver(go).observe({type:'paint',buffered:true})
}).then(()=>{let t=document.getElementById('at-rest');t?.after(document.importNode(t.content,true))}))`;

/** What every page runs before its first paint. */
export const HEAD_SCRIPT = `{let query=new URLSearchParams(location.search);${NOTE_QUERY};${KEEP_EARLY_PASS};${START_AFTER_PAINT}}`;
