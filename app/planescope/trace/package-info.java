/** Why an object is not ready: what it rests on, and what it made. */
@NullMarked
package planescope.trace;

import org.jspecify.annotations.NullMarked;
