/** Go to: one box for planes, kinds, objects and commands. */
@NullMarked
package planescope.views.palette;

import org.jspecify.annotations.NullMarked;
