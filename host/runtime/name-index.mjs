// Whenever MicroPython makes a string, it looks for it among all the names that it knows, one by
// one. A game has thousands of names, and that took over a third of each step. This gives the
// names an index by their 16-bit hash. Only when two share a hash does the old search run.

// `qstr_find_strn`, and the address of the newest pool of names, in the pinned build.
const SEARCH = "$f93";
const LAST_POOL = 185156;
const INDEX_BYTES = 4 << 16;

// A pool is: the pool before it, its first number, its room, its count, and then three arrays.
const first = (pool) => `(i32.and (i32.load offset=4 ${pool}) (i32.const 0x7fffffff))`;
const count = (pool) => `(i32.load offset=12 ${pool})`;
const item = (array, size) => `(i32.add ${array} (i32.mul (local.get $at) (i32.const ${size})))`;
const HASH = `(i32.load16_u ${item("(i32.load offset=16 (local.get $pool))", 2)})`;
const LENGTH = `(i32.load8_u ${item("(i32.load offset=20 (local.get $pool))", 1)})`;
const LETTERS = `(i32.load offset=24 ${item("(local.get $pool)", 4)})`;

const NEWEST = `(i32.load (i32.const ${LAST_POOL}))`;
const slot = (hash) => `(i32.add (global.get $index) (i32.shl ${hash} (i32.const 2)))`;
const letter = (text) => `(i32.load8_u (i32.add ${text} (local.get $place)))`;
const NEXT_LETTER = `(br_if 0 (i32.lt_u
  (local.tee $place (i32.add (local.get $place) (i32.const 1))) (local.get $length)))`;

/** Sets `$pool` and `$at` to where the name with this number is. */
const locate = (number) => `
  (local.set $pool ${NEWEST})
  (loop (if (i32.lt_u ${number} ${first("(local.get $pool)")})
    (then (local.set $pool (i32.load (local.get $pool))) (br 1))))
  (local.set $at (i32.sub ${number} ${first("(local.get $pool)")}))`;

const INDEXED_SEARCH = `(param $text i32) (param $length i32) (result i32)
  (local $pool i32) (local $at i32) (local $hash i32) (local $place i32) (local $found i32)
  (if (i32.eqz (global.get $index)) (then
    (global.set $index (call $malloc (i32.const ${INDEX_BYTES})))
    (memory.fill (global.get $index) (i32.const 0) (i32.const ${INDEX_BYTES}))))
  (loop (if (i32.lt_u (global.get $indexed) (i32.add ${first(NEWEST)} ${count(NEWEST)})) (then
    ${locate("(global.get $indexed)")}
    (i32.store ${slot(HASH)} (global.get $indexed))
    (global.set $indexed (i32.add (global.get $indexed) (i32.const 1)))
    (br 1))))
  (block $unsure
    (br_if $unsure (i32.eqz (local.get $length)))
    (local.set $hash (i32.const 5381))
    (loop
      (local.set $hash
        (i32.xor (i32.mul (local.get $hash) (i32.const 33)) ${letter("(local.get $text)")}))
      ${NEXT_LETTER})
    (br_if $unsure (i32.eqz (local.tee $hash (i32.and (local.get $hash) (i32.const 0xffff)))))
    (local.set $found (i32.load ${slot("(local.get $hash)")}))
    (if (i32.eqz (local.get $found)) (then (return (i32.const 0))))
    ${locate("(local.get $found)")}
    (br_if $unsure (i32.ne ${LENGTH} (local.get $length)))
    (local.set $place (i32.const 0))
    (loop
      (br_if $unsure (i32.ne ${letter("(local.get $text)")} ${letter(LETTERS)}))
      ${NEXT_LETTER})
    (return (local.get $found)))
  (call $search_every_name (local.get $text) (local.get $length))`;

export function indexNames(listing) {
  listing.wrap(SEARCH, "$search_every_name", INDEXED_SEARCH);
  listing.add("(global $index (mut i32) (i32.const 0))");
  listing.add("(global $indexed (mut i32) (i32.const 0))");
}
