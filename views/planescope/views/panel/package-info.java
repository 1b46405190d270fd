/** Draws the panels of boards and inspectors. */
@NullMarked
package planescope.views.panel;

import org.jspecify.annotations.NullMarked;
