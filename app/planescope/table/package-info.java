/** Live tables: lists and watches reduced to rows, sorted and filtered off the window's thread. */
@NullMarked
package planescope.table;

import org.jspecify.annotations.NullMarked;
