/** The defaults and rules that kube-apiserver has in Go for its own kinds. */
@NullMarked
package planescope.validation.builtin;

import org.jspecify.annotations.NullMarked;
