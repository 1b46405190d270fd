/** The Multicluster Services API. */
@NullMarked
package planescope.multicluster;

import org.jspecify.annotations.NullMarked;
