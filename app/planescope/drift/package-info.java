/** How a plane differs from what files ask of it. */
@NullMarked
package planescope.drift;

import org.jspecify.annotations.NullMarked;
