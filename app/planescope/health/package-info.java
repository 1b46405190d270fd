/** Judges whether an object is well. */
@NullMarked
package planescope.health;

import org.jspecify.annotations.NullMarked;
