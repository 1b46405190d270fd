/** Says what an object is, at the top of its overview. */
@NullMarked
package planescope.summary;

import org.jspecify.annotations.NullMarked;
