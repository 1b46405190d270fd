/** Helpers for an object that lives on one thread, and hands its slow work to others. */
@NullMarked
package planescope.async;

import org.jspecify.annotations.NullMarked;
