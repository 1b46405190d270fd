/** The live table of one kind, with an object open below it. */
@NullMarked
package planescope.views.table;

import org.jspecify.annotations.NullMarked;
