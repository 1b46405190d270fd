/** The question of who may do what. */
@NullMarked
package planescope.views.access;

import org.jspecify.annotations.NullMarked;
