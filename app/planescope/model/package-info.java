/** Immutable values that every other package shares. */
@NullMarked
package planescope.model;

import org.jspecify.annotations.NullMarked;
