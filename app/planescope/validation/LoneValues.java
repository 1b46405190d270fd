package planescope.validation;

import java.util.List;
import java.util.Optional;
import planescope.model.FieldPath;
import planescope.model.Problem;
import planescope.schema.Schema;
import planescope.validation.builtin.BuiltInKinds;
import tools.jackson.databind.JsonNode;

/** Checks values that are no whole objects, as a definition holds them. */
record LoneValues() implements BuiltInKinds.Values {
  @Override
  public List<Problem> checkCustom(Schema schema, JsonNode value, FieldPath path) {
    var findings = new Findings();
    new Decoding(false, findings).prune(value.deepCopy(), schema, path);
    new Keywords(false).check(schema, value, path, Optional.empty(), findings);
    if (!findings.hasErrors()) {
      Rules.checkAt(schema, value, path, findings);
    }
    return findings.problems();
  }

  @Override
  public List<Problem> checkTypes(Schema schema, JsonNode value, FieldPath path) {
    var findings = new Findings();
    Walk.each(
        schema,
        value,
        path,
        (node, part, at) -> new ScalarKeywords(node, true, part, at, findings).checkDecodable());
    return findings.problems();
  }
}
