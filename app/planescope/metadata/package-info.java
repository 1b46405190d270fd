@NullMarked
package planescope.metadata;

import org.jspecify.annotations.NullMarked;
