/** Rewrites manifests into another API version, as values and as text. */
@NullMarked
package planescope.convert;

import org.jspecify.annotations.NullMarked;
