/** The logs of containers. */
@NullMarked
package planescope.logs;

import org.jspecify.annotations.NullMarked;
