// Two of MicroPython's ways to save a microcontroller's memory cost a game most of its time.

// `gc_alloc`, `vstr_ensure_extra`, the heap's first area and the count of blocks handed out since
// the last collection, in the pinned build.
const ALLOCATE = "$f82";
const MAKE_ROOM = "$f107";
const AREA = 185492;
const ALLOCATED = 186044;
const CLASSES_BYTES = 4 * 40;

const field = (offset) => `(i32.load (i32.const ${AREA + offset}))`;
const TABLE_LENGTH = field(8);
const FIRST_BLOCK = field(16);
const SEARCH_START = `(i32.const ${AREA + 24})`;
const smaller = (a, b) => `(select ${a} ${b} (i32.lt_u ${a} ${b}))`;

// Sizes up to seven blocks each have a class, and larger ones a class for each doubling.
const ALLOCATE_FROM_LAST_PLACE = `(param $bytes i32) (param $flags i32) (result i32)
  (local $blocks i32) (local $class i32) (local $start i32) (local $found i32)
  (local.set $blocks (i32.shr_u (i32.add (local.get $bytes) (i32.const 15)) (i32.const 4)))
  (if (i32.lt_u (local.get $blocks) (i32.const 2))
    (then (return (call $allocate_first_fit (local.get $bytes) (local.get $flags)))))
  (if (i32.eqz (global.get $places))
    (then (global.set $places (call $malloc (i32.const ${CLASSES_BYTES})))))
  (if (i32.lt_u (i32.load (i32.const ${ALLOCATED})) (global.get $allocated))
    (then (memory.fill (global.get $places) (i32.const 0) (i32.const ${CLASSES_BYTES}))))
  (global.set $allocated (i32.load (i32.const ${ALLOCATED})))
  (local.set $class (i32.add (global.get $places) (i32.shl
    ${smaller("(local.get $blocks)", "(i32.sub (i32.const 36) (i32.clz (local.get $blocks)))")}
    (i32.const 2))))
  (local.set $start (i32.load ${SEARCH_START}))
  (if (i32.gt_u (i32.load (local.get $class)) (local.get $start))
    (then (i32.store ${SEARCH_START} (i32.load (local.get $class)))))
  (local.set $found (call $allocate_first_fit (local.get $bytes) (local.get $flags)))
  (i32.store ${SEARCH_START} (local.get $start))
  (i32.store (local.get $class)
    ${smaller(`(i32.shr_u (i32.sub (local.get $found) ${FIRST_BLOCK}) (i32.const 6))`, TABLE_LENGTH)})
  (local.get $found)`;

/**
 * Each search for free blocks starts at the heap's first gap, and after a collection it passes
 * thousands that are too small. Here it goes on from where the last one of its size ended.
 */
export function resumeSearches(listing) {
  listing.wrap(ALLOCATE, "$allocate_first_fit", ALLOCATE_FROM_LAST_PLACE);
  listing.add("(global $places (mut i32) (i32.const 0))");
  listing.add("(global $allocated (mut i32) (i32.const -1))");
}

/** Text grows by 16 bytes at a time, which makes `json.dumps` quadratic. Here it grows by half. */
export function growTextByHalves(listing) {
  const { lines } = listing.functions.get(MAKE_ROOM);
  lines.splice(lines.indexOf("i32.const -8"), 0, "local.get $p1 i32.const 1 i32.shr_u i32.add");
}
