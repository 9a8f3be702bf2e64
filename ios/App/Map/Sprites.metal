#include <metal_stdlib>
using namespace metal;

// The core's sprite record. docs/scene.md specifies the layout.
struct Sprite {
    float4 edges;
    ushort4 source;
    uint tint;
    uint padding;
};

// The layout must match `BatchUniforms` in RenderData.swift.
struct BatchUniforms {
    float2 scale;
    float2 offset;
    float4 tint;
};

struct VertexOutput {
    float4 position [[position]];
    // In pixels of atlas@1x.png.
    float2 source;
    float4 tint;
};

// Each sprite is one instance of a four-vertex triangle strip: top left, top right, bottom left, bottom right.
vertex VertexOutput transformSpriteVertex(uint vertexIndex [[vertex_id]], uint instance [[instance_id]],
                                          const device Sprite *sprites [[buffer(0)]],
                                          constant BatchUniforms &uniforms [[buffer(1)]]) {
    Sprite sprite = sprites[instance];
    bool isRight = vertexIndex % 2 == 1;
    bool isBottom = vertexIndex >= 2;
    bool2 usesMaxEdge = bool2(isRight, isBottom);
    float4 source = float4(sprite.source);
    float2 point = select(sprite.edges.xy, sprite.edges.zw, usesMaxEdge);
    // 0xAARRGGBB unpacks from its lowest byte, so in the order blue, green, red, alpha.
    float4 tint = unpack_unorm4x8_to_float(sprite.tint).bgra * uniforms.tint;

    VertexOutput out;
    out.position = float4(point * uniforms.scale + uniforms.offset, 0.0, 1.0);
    out.source = select(source.xy, source.zw, usesMaxEdge);
    out.tint = float4(tint.rgb * tint.a, tint.a);
    return out;
}

// `atlas` has premultiplied alpha. Mip level 0 is atlas@2x.png, and level 1 is atlas@1x.png.
fragment float4 shadeSpriteFragment(VertexOutput in [[stage_in]], texture2d<float> atlas [[texture(0)]]) {
    constexpr sampler bilinear(filter::linear, mip_filter::nearest, address::clamp_to_edge);
    float2 size = float2(atlas.get_width(1), atlas.get_height(1));
    return atlas.sample(bilinear, in.source / size) * in.tint;
}
