"""Whisper's encoder and decoder as ONNX graphs, made from the weights as they are published.

The usual exports keep a copy of the audio's keys and values for each hypothesis of a beam. Here the
hypotheses are the branches of one *tree* of tokens: each token is fed once, and a mask says which
earlier tokens it follows. The large matrices are rounded to 8 bits.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Weights = Callable[[str], NDArray[Any]]
"""Gives a tensor by its name in the model's file."""

_HEAD_SIZE = 64
_BLOCK = 128
"""So many weights, and so many activations, share a scale."""
_EXTENSIONS = "com.microsoft"


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._large: dict[str, Any] = {}
        self._inputs: list[Any] = []

    def input(self, name: str, kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def constant(self, value: NDArray[Any]) -> str:
        """A large one stays outside the graph, which cannot hold more than 2 GB."""
        name = f"constant{len(self._constants)}"
        if value.size < _BLOCK:
            self._constants.append(numpy_helper.from_array(value, name))
            return name
        kind = helper.np_dtype_to_tensor_dtype(value.dtype)
        tensor = TensorProto(name=name, dims=value.shape, data_type=kind, data_location="EXTERNAL")
        tensor.external_data.add(key="location", value=name)
        self._constants.append(tensor)
        self._large[name] = onnxruntime.OrtValue.ortvalue_from_numpy(np.ascontiguousarray(value))
        return name

    def node(self, operator: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [one if isinstance(one, str) else self.constant(one) for one in inputs]
        output = f"value{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, names, [output], **attributes))
        return output

    def product(self, rows: str, matrix: NDArray[Any]) -> str:
        """The rows times the matrix transposed."""
        outputs, inputs = matrix.shape
        blocks = matrix.reshape(outputs, -1, _BLOCK)
        scales = np.abs(blocks).max(axis=2, keepdims=True) / 127 + np.float32(1e-12)
        rounded = (blocks / scales + np.float32(128.5)).astype(np.uint8)
        shape = {"K": inputs, "N": outputs, "bits": 8, "block_size": _BLOCK, "accuracy_level": 4}
        return self.node("MatMulNBits", rows, rounded, scales.ravel(), domain=_EXTENSIONS, **shape)

    def linear(self, rows: str, name: str) -> str:
        product = self.product(rows, self.weights(f"{name}.weight"))
        has_bias = not name.endswith("k_proj")
        return self.node("Add", product, self.weights(f"{name}.bias")) if has_bias else product

    def normed(self, rows: str, name: str) -> str:
        scale, bias = self.weights(f"{name}.weight"), self.weights(f"{name}.bias")
        return self.node("LayerNormalization", rows, scale, bias)

    def gelu(self, rows: str) -> str:
        return self.node("Gelu", rows, domain=_EXTENSIONS)

    def heads(self, rows: str, name: str) -> str:
        """A projection, by head and then by row. Keys are by head and then by column."""
        split = self.node("Reshape", self.linear(rows, name), np.array([0, -1, _HEAD_SIZE]))
        return self.node("Transpose", split, perm=[1, 2, 0] if "k_proj" in name else [1, 0, 2])

    def attend(self, rows: str, name: str, keys: str, values: str, mask: str | None = None) -> str:
        queries = self.heads(rows, f"{name}.q_proj")
        scores = self.node("FusedMatMul", queries, keys, domain=_EXTENSIONS, alpha=_HEAD_SIZE**-0.5)
        shares = self.node("Softmax", scores if mask is None else self.node("Add", scores, mask))
        mixed = self.node("Transpose", self.node("MatMul", shares, values), perm=[1, 0, 2])
        return self.linear(self.node("Reshape", mixed, np.array([0, -1])), f"{name}.out_proj")

    def fed_forward(self, rows: str, layer: str) -> str:
        wide = self.linear(self.normed(rows, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self.node("Add", rows, self.linear(self.gelu(wide), f"{layer}.fc2"))

    def session(self, outputs: list[str], threads: int) -> Any:
        results = [helper.make_tensor_value_info(one, TensorProto.FLOAT, None) for one in outputs]
        graph = helper.make_graph(self._nodes, "whisper", self._inputs, results, self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(_EXTENSIONS, 1)]
        model = helper.make_model(graph, opset_imports=versions, ir_version=8)
        onnxruntime.disable_telemetry_events()  # The program may have imported it before us.
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = threads, 3
        # Threads that spin after a step would take the core on which the grammar runs.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        options.add_external_initializers(list(self._large), list(self._large.values()))
        providers = ["CPUExecutionProvider"]
        return onnxruntime.InferenceSession(model.SerializeToString(), options, providers)


def encoder(weights: Weights, config: dict[str, Any], threads: int) -> Any:
    """From a `spectrum`, by band and then by time, to the keys and the values of each layer."""
    graph = _Graph(weights)
    rows = graph.input("spectrum")
    for stride in 1, 2:
        kernel, bias = (weights(f"encoder.conv{stride}.{one}") for one in ("weight", "bias"))
        rows = graph.gelu(graph.node("Conv", rows, kernel, bias, pads=[1, 1], strides=[stride]))
    rows = graph.node("Transpose", graph.node("Squeeze", rows, np.array([0])), perm=[1, 0])
    places = graph.input("places", TensorProto.INT64)
    rows = graph.node(
        "Add", rows, graph.node("Gather", weights("encoder.embed_positions.weight"), places)
    )
    for number in range(config["encoder_layers"]):
        layer = f"encoder.layers.{number}"
        normed = graph.normed(rows, f"{layer}.self_attn_layer_norm")
        keys, values = (graph.heads(normed, f"{layer}.self_attn.{one}_proj") for one in "kv")
        rows = graph.node("Add", rows, graph.attend(normed, f"{layer}.self_attn", keys, values))
        rows = graph.fed_forward(rows, layer)
    rows = graph.normed(rows, "encoder.layer_norm")
    layers = range(config["decoder_layers"])
    names = [
        f"decoder.layers.{number}.encoder_attn.{one}_proj" for number in layers for one in "kv"
    ]
    return graph.session([graph.heads(rows, name) for name in names], threads)


def decoder(weights: Weights, config: dict[str, Any], threads: int) -> Any:
    """Adds tokens to the tree.

    It takes their `embeddings`, a `mask`, the encoder's results as `audio0` and so on, and its own
    last ones as `tree0` and so on. It gives the log probabilities of what follows each `wanted`
    token, and the keys and values of the whole tree.
    """
    graph = _Graph(weights)
    rows, mask = graph.input("embeddings"), graph.input("mask")
    tree: list[str] = []
    for number in range(config["decoder_layers"]):
        layer = f"decoder.layers.{number}"
        normed = graph.normed(rows, f"{layer}.self_attn_layer_norm")
        for kind, axis in ("k", 2), ("v", 1):
            new = graph.heads(normed, f"{layer}.self_attn.{kind}_proj")
            tree.append(graph.node("Concat", graph.input(f"tree{len(tree)}"), new, axis=axis))
        attended = graph.attend(normed, f"{layer}.self_attn", tree[-2], tree[-1], mask)
        rows = graph.node("Add", rows, attended)
        normed = graph.normed(rows, f"{layer}.encoder_attn_layer_norm")
        keys, values = (graph.input(f"audio{2 * number + one}") for one in (0, 1))
        rows = graph.node("Add", rows, graph.attend(normed, f"{layer}.encoder_attn", keys, values))
        rows = graph.fed_forward(rows, layer)
    rows = graph.node("Gather", rows, graph.input("wanted", TensorProto.INT64))
    rows = graph.normed(rows, "decoder.layer_norm")
    scores = graph.product(rows, weights("decoder.embed_tokens.weight"))
    return graph.session([graph.node("LogSoftmax", scores), *tree], threads)
