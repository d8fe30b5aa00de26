// Detour behind three C functions. The mesh is one tile, which is Detour's fastest case.

#include <recastnavigation/DetourNavMesh.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/DetourNavMeshQuery.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

struct Detour {
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    float reach[3];
    std::vector<dtPolyRef> corridor;
};

// `polygons` is laid out as in rcPolyMesh: six corners and six neighbours each. Null on failure.
extern "C" Detour* detour_new(const float* vertices, int vertex_count,
                              const unsigned short* polygons, int polygon_count) {
    dtNavMeshCreateParams params{};
    std::copy_n(vertices, 3, params.bmin);
    std::copy_n(vertices, 3, params.bmax);
    for (int nth = 0; nth < 3 * vertex_count; nth++) {
        params.bmin[nth % 3] = std::min(params.bmin[nth % 3], vertices[nth] - 1);
        params.bmax[nth % 3] = std::max(params.bmax[nth % 3], vertices[nth] + 1);
    }
    float side = 0;
    for (int axis = 0; axis < 3; axis++) side = std::max(side, params.bmax[axis] - params.bmin[axis]);
    params.cs = params.ch = side / 60000;
    std::vector<unsigned short> cells(3 * vertex_count), flags(polygon_count, 1);
    for (int nth = 0; nth < 3 * vertex_count; nth++) {
        cells[nth] = std::lround((vertices[nth] - params.bmin[nth % 3]) / params.cs);
    }
    std::vector<unsigned char> areas(polygon_count);
    params.verts = cells.data();
    params.vertCount = vertex_count;
    params.polys = polygons;
    params.polyFlags = flags.data();
    params.polyAreas = areas.data();
    params.polyCount = polygon_count;
    params.nvp = DT_VERTS_PER_POLYGON;
    params.buildBvTree = true;

    auto detour = std::make_unique<Detour>();
    unsigned char* data;
    int size;
    if (!dtCreateNavMeshData(&params, &data, &size)) return nullptr;
    if (dtStatusFailed(detour->mesh.init(data, size, DT_TILE_FREE_DATA))) return nullptr;
    // The builder takes only whole cells. All libraries should see the same corners.
    std::copy_n(vertices, 3 * vertex_count, detour->mesh.getTileAt(0, 0, 0)->verts);
    // One node for each polygon is always enough, and more would take longer to clear.
    if (dtStatusFailed(detour->query.init(&detour->mesh, polygon_count + 4))) return nullptr;
    // The queries lie on the mesh, so the look-ups need only a small box.
    std::fill_n(detour->reach, 3, side / 2000);
    detour->corridor.resize(polygon_count);
    return detour.release();
}

// Writes the corners of the path, and returns their number: 0 unless the path is complete.
extern "C" int detour_path(Detour* it, const float* from, const float* to, float* corners, int room) {
    dtPolyRef first = 0, last = 0;
    float start[3], end[3];
    it->query.findNearestPoly(from, it->reach, &it->filter, &first, start);
    it->query.findNearestPoly(to, it->reach, &it->filter, &last, end);
    int length = 0, count = 0;
    dtStatus status = it->query.findPath(first, last, start, end, &it->filter, it->corridor.data(),
                                         &length, int(it->corridor.size()));
    if (status != DT_SUCCESS) return 0;
    status = it->query.findStraightPath(start, end, it->corridor.data(), length, corners, nullptr,
                                        nullptr, &count, room);
    return status == DT_SUCCESS ? count : 0;
}

extern "C" void detour_free(Detour* it) { delete it; }
