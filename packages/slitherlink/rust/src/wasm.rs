seedcore::grid_exports!(crate::Slitherlink, crate::EDITIONS);
