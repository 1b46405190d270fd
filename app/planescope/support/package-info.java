/** Files, words, and the one place that starts threads. It knows nothing of Kubernetes. */
@NullMarked
package planescope.support;

import org.jspecify.annotations.NullMarked;
