/** The YAML editor control. Each of its features is a separate part. */
@NullMarked
package planescope.views.editor;

import org.jspecify.annotations.NullMarked;
