/** Panels of notes, tables and diagrams, as values that the views draw. */
@NullMarked
package planescope.panel;

import org.jspecify.annotations.NullMarked;
