/** A kind's versions, what converting between them does, and the guard against loss. */
@NullMarked
package planescope.versions;

import org.jspecify.annotations.NullMarked;
