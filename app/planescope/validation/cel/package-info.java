/** dev.cel, with Kubernetes' libraries and its way of showing objects to a rule. */
@NullMarked
package planescope.validation.cel;

import org.jspecify.annotations.NullMarked;
